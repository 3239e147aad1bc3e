"""What may run: the command table, the validator, and the checks on the machine."""
