# Which drawing of diagrams.yaml a call or a guess gets, by a word in its name. One whose name has
# none of these words gets a drawing that suits its table, or the calls that it covers.

run:
  sweep: [sweep, toss, pitch, outside, option, reverse, jet, stretch]
  dive: [dive, sneak, plunge, power, inside, iso]
  counter: [counter, draw, trap, cutback]
pass:
  screen: [screen, flat, swing, checkdown, shovel]
  slant: [slant, short, quick, drag, cross, hitch, curl]
  deep: [deep, bomb, long, go, post, fade, vertical, verticals]
guess:
  blitz: [blitz, rush, pressure, fire]
  stack: [stack, box, stuff, contain, line]
  zone: [zone, cover, prevent, nickel, dime, deep]
