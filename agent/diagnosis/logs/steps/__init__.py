"""A log's structure: the steps that its runner and builders mark, and which of them failed."""
