"""From a log to a cause and a validated plan."""
