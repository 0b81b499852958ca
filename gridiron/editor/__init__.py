"""The rule lab, apart from its screens. Only `measuring` and `tuning` run in the worker."""
