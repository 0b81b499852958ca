"""What this platform can do. A screen leaves out the buttons for what it cannot."""

# The coach's odds, the review, a difficulty made for the player, and the rule lab need it.
COMPILED_ENGINE: bool = True
# Whether the game can close its own window, and the player can open the home folder.
DESKTOP: bool = True
FULLSCREEN: bool = True
# Whether it is mainly worked by touch, so that rows are taller and buttons show no keys.
TOUCH: bool = False
