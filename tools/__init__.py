"""The balance lab: the engine compiled, simulated, measured and tuned."""
