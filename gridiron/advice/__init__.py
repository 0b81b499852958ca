"""Advice for the player, worked out by playing on from what they can see.

- The chance of winning is `odds`, from a `model` of some `features`, which `fitting` fits.
- The `coach` weighs the sensible `choices` of the moment.
- The `review` weighs the `turns` of a finished game.
- `custom_difficulty` tunes the rules to the player's `strength`.

All of that runs in the worker. The window imports only `jobs`, which needs no numba.
"""
