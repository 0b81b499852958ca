# The two teams of an exhibition game. The player is the home team.
# White text is written on each colour, so keep them dark.
home: {city: Port Halyard, name: Herons, colour: "#1a62d0"}
away: {city: Cinder Ridge, name: Foxes, colour: "#c8461a"}
