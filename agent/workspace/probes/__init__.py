"""Typed, read-only questions about what a log names: to the project's files, and to the machine that failed."""
