"""The record of what was proposed and done, and taking changes back."""
