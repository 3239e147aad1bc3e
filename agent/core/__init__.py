"""Shared types, events, errors and masking. It imports nothing else of ours."""
