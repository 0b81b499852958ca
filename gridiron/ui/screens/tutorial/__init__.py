"""The tutorial: a scripted game that teaches the rules."""
