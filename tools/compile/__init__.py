"""Turning the engine's source into machine code, and keeping that code on disk."""
