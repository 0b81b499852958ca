"""Several rule sets on the same deals."""
