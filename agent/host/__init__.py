"""The repair loop, approval, and carrying plans out."""
