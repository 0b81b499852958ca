"""The version. It has a module of its own, since nothing below `gridiron` may import from it."""

__version__ = "0.1.0"
