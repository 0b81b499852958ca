"""The lab at work for the player. The window imports only the modules that need no numba.

- The worker: `client` and `link` in the window, `worker` and `work` beyond it, `messages` between.
- The chance of winning: `odds`, from a `model` of some `features`, made by `fitting`.
- The `coach` weighs `choices`. The `review` weighs the `turns` that `retrace` finds in a replay.
- A difficulty for the player: `strength` and `tailoring`. The rule lab is in `lab`.
- What the window asks for and gets back: `personal`, `answers` and `lab.jobs`.
"""
