"""From a whole log to the few lines that show its failure."""
