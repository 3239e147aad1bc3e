"""What a workspace holds and a log cannot say. Files are read through a Target, and never run."""
