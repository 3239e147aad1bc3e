"""The ways in. Each adapts a Job and its events, and has no policy of its own."""
