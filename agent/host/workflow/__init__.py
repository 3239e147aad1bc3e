"""Workflow files, and running their steps."""
