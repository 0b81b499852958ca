"""Learning the game: the glossary, help on terms, the help screen and the tutorial."""
