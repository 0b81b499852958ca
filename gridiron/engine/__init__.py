"""The rules of play, as a state machine that runs both interpreted and compiled.

`game.Game` is the way in for ordinary Python. docs/architecture.md says what the other modules
may and may not do in order to compile.
"""
