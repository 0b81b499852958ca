"""`gridiron benchmark`: the measurements behind docs/figures.md, a module for each kind."""
