"""The rule lab's screens."""
