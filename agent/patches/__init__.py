"""Lasting patches: where in the workspace's files the model's decision belongs."""
