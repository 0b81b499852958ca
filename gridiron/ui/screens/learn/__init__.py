"""Help on the game: the glossary, the bubbles that explain its terms, and the help screen."""
