"""YAML as people write it, read into checked values. Start at `reading`.

A person's file goes through four steps. `tidying` retypes habits that YAML would refuse, `parsing`
builds plain data with its line numbers, `values` spells its keys and numbers as the schema wants
them, and `messages` explains whatever the schema then refuses.
"""
