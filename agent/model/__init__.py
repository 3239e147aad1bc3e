"""Building, loading and asking the model."""
