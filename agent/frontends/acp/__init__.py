"""An Agent Client Protocol agent, for editors."""
