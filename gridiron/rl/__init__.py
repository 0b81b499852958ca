"""Gridiron as a Gymnasium environment. Importing this registers it: see docs/gymnasium.md."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note('gridiron.rl needs Gymnasium. Add it with `pip install ".[rl]"` in a clone.')
    raise

gymnasium.register(
    "Gridiron-v0",
    entry_point="gridiron.rl.environment:GridironEnv",
    vector_entry_point="gridiron.rl.vector:GridironVectorEnv",
)
