"""Find the settings that meet a designer's goals.

docs/tuning.md describes the method, and docs/architecture.md has a map of these modules.
"""
