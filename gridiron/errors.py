"""The error that every kind of bad input becomes."""


class InputError(ValueError):
    """Something that a user gave us is wrong. The message names the file, place and cause."""
