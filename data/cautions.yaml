# What `gridiron rules check` says of a valid file that may not be as its author meant.

made_equal:
  headline: The difficulties {names} are the same game
  detail: >-
    In {parent} they differ in {keys}, but {places} made them equal. A value at the top level of a
    file holds at every difficulty.
  advice: >-
    Give each its own values under `difficulties:`. To change only veteran, move your values to
    `difficulties: {{veteran: ...}}`.

never_different:
  headline: The difficulties {names} are the same game
  detail: No block under `difficulties:` gives one of them a value that changes play.
  advice: Give each its own values there, or remove the ones that you do not need.

flattened:
  headline: This file replaces some of what sets {names} apart
  detail: >-
    {place}: a value at the top level holds at every difficulty, so they no longer have their own
    {keys}.
  advice: If that is not what you want, give each its own values under `difficulties:`.

unused:
  headline: A value in this file is never played
  detail: "{place}: every difficulty has its own {keys}, which wins over the top level."
  advice: Change it under `difficulties:`, or remove it from the blocks there.

idle_perk:
  headline: The perk {name} never fires
  detail: "{place}: {why}."
  advice: "Change its conditions, or give it `enabled: false`."

idle_guess:
  headline: The guess {name} is never offered
  detail: "{place}: it covers no call that the other side may use."
  advice: Let it cover another call, or check each `used_by`.

never_covered:
  headline: No guess is right for the call {name}
  detail: "{place}: the defense is wrong every time that it is called."
  advice: If that is not what you want, add {name} to a guess's `covers`.
