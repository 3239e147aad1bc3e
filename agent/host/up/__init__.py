"""Bringing a dev container up through the Dev Containers CLI."""
