description: An ace matches a king of the other colour
extends: classic
cards:
  match: {wrap: true}
