"""Players that choose among the legal actions, seeing only what a person sees."""
