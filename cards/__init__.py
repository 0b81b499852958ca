"""The solitaire: a deck, a hand of slots, and matches. It knows no football."""
