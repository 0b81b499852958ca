# Lines for a playbook's calls and guesses by name. Any rule set that uses these names gets them.
format: 1
moments:
  run:
    call=dive gain: |
      No secrets here: {runner} dives in behind his center for {yards}.
      {runner} picks the shortest road, straight up the gut, and takes {yards}.
      Helmet down, legs churning, {runner} rams the dive to {spot}.
    call=dive loss: |
      The dive runs into a locked door, and {runner} bounces back {yards}.
    call=dive long: |
      It was only meant to be a dive, but {runner} pops out the other side for {yards}!
    call=sweep gain: |
      The guards pull, {runner} follows them wide, and the sweep makes {yards}.
      {runner} strings it out towards the sideline and turns up for {yards}.
      A footrace to the edge, and {defender} catches {runner} at {spot}.
    call=sweep loss: |
      {defender} seals the edge, and the sweep dies {yards} behind the line.
    call=sweep long: |
      {runner} wins the corner, and there is nothing but turf for {yards}!
    guess=stack right_guess off_pace: |
      The {other} pack the line shoulder to shoulder, and {runner} finds no daylight.
    guess=zone wrong_guess on_pace: |
      The {other} sink into their zones, and {runner} takes the {yards} left in front of them.
  catch:
    call=screen gain: |
      {passer} lets the rush come, then lobs the screen to {receiver} for {yards}.
      {receiver} takes it behind the line and picks his way after his linemen to {spot}.
      A soft toss, a wall of big bodies, and the screen is worth {yards}.
    call=screen guess=blitz wrong_guess on_pace: |
      Here comes the blitz, and the screen goes right over it! {receiver} has {yards}.
      The {other} send everyone at {passer}, which leaves nobody for {receiver}. {yards}!
    call=screen long: |
      A throw of a few feet, and {receiver} turns it into {yards}!
    call=slant gain: |
      {receiver} cuts inside {defender}, and the slant hits him on the run for {yards}.
      Three steps and out it comes. The slant takes {receiver} to {spot}.
      {passer} fires through a closing window, and {receiver} angles in for {yards}.
    call=slant long: |
      {receiver} takes the slant at full tilt and splits the field for {yards}!
    call=deep_shot long: |
      {passer} winds up and lets go... {receiver} is under it! The deep shot lands for {yards}!
      They want it all at once, and {receiver} pulls it out of the sky at {spot}!
    call=deep_shot huge: |
      One throw, {yards}! {receiver} simply ran past everybody!
    guess=stack wrong_guess on_pace: |
      With the {other} stacked at the line, {receiver} has acres behind them. That is {yards}.
    guess=zone right_guess off_pace gain: |
      {receiver} makes the catch, and the zone closes on him after {yards}.
  incomplete:
    call=screen: |
      The screen is a traffic jam, and {passer} throws it at {receiver}'s shoes.
    call=slant: |
      {defender} jumps the slant and bats it to the turf.
    call=deep_shot: |
      {passer} airs it out... a stride too far for {receiver}.
      The deep shot hangs, and {defender} has time to get there and break it up.
      Everyone stands for the long ball, and everyone sits down again.
  sack:
    call=deep_shot: |
      A deep shot needs time, and {defender} does not allow any. {passer} goes down.
    guess=blitz: |
      The blitz pours through, and {defender} gets to {passer} first!
  touchdown:
    call=dive: |
      {runner} plunges through the middle, and the dive is a touchdown!
    call=sweep: |
      {runner} beats {defender} to the corner on the sweep. Touchdown!
    call=screen: |
      {receiver} rides his escort of linemen all the way in. The screen scores!
    call=slant: |
      Inside step, quick throw, and {receiver} takes the slant over the line. Touchdown!
    call=deep_shot: |
      {passer} goes for the end zone, and {receiver} comes down with it! Touchdown!
