# Passes that neither score nor lose the ball.
format: 1
moments:
  catch:
    always: |
      {passer} finds {receiver}, who is brought down at {spot}.
      Caught by {receiver}, with {defender} there to meet him.
    gain: |
      Sidearm, around a rusher, and {receiver} has it for {yards}.
      {receiver} goes to his knees to cradle that one. Give him {yards}.
      {passer} to {receiver}, good for {yards}.
      A tight spiral, and {receiver} gathers it in at {spot}.
      {passer} looks left, throws right, and {receiver} has {yards}.
      {receiver} comes back to the ball and secures {yards}.
      Rolling away from trouble, {passer} hits {receiver} for {yards}.
      {receiver} plucks it off his shoelaces. That is worth {yards}.
      {passer} takes a wallop but delivers, and {receiver} is down at {spot}.
      Right between the numbers. {receiver} could hardly drop that one.
      A bobble, a juggle, and {receiver} holds on for {yards}.
    gain plain_call: |
      {passer} pats the ball, pats it again, and picks out {receiver} at {spot}.
    no_gain: |
      {receiver} makes the catch and goes precisely nowhere.
      A completion for the record books, though not for a single yard.
    loss: |
      {receiver} catches it behind the line and wishes he had not. A loss of {yards}.
    small off_pace: |
      {defender} arrives with the ball and keeps {receiver} to {yards}.
    small off_pace plain_call: |
      A little flip to {receiver} for {yards}.
      Nothing open deep, so {passer} settles for {yards} to {receiver}.
      Quick out, quick tackle. {receiver} gets {yards}.
    medium on_pace: |
      {receiver} stops dead, {defender} does not, and it is an easy {yards}.
      Bread and butter from {passer}: {yards} to {receiver}.
      {receiver} finds a quiet spot between defenders and collects {yards}.
      Step, step, throw. Lovely timing to {receiver} for {yards}.
      {passer} threads it past {defender}'s ear for {yards}.
    medium on_pace plain_call: |
      {receiver} drifts out to the flank, and {passer} remembers him. {yards}.
      {receiver} slants across the middle and picks up {yards}.
      {passer} zips it to the sideline, where {receiver} taps his toes for {yards}.
      A short toss behind a convoy of blockers takes {receiver} to {spot}.
    long: |
      That ball hummed. {receiver} shakes his stinging hands at {spot}.
      {receiver} catches, pivots and scoots. The {team} gain {yards}.
      One hand! {receiver} needs only one hand for {yards}!
    long plain_call: |
      {passer} drops it between two defenders like a coin in a slot. {yards}!
      Full stretch, flat out, {receiver} makes a diving grab at {spot}!
      {receiver} splits the deep men and hauls in {yards}.
      {passer} steps up and fires a rope to {receiver}. That is {yards}!
      {receiver} climbs above {defender} and comes down with {yards}!
      Over the shoulder and in stride, {receiver} glides to {spot}.
      All day to throw, and {passer} carves out {yards}.
    huge: |
      The field just got a lot shorter: {yards} to {receiver}!
      {receiver} is behind everybody! {defender} saves the day at {spot}.
    huge plain_call: |
      {passer} throws it out of sight, and {receiver} finds it at {spot}!
      {passer} lets it fly... and {receiver} runs under it! A gain of {yards}!
      A rainbow from {passer}, and {receiver} is the pot of gold, {yards} away!
      Air mail! {passer} sends it {yards} and {receiver} signs for it.
    first_down: |
      {receiver} reaches the ball past the marker as he falls. First down, {city}!
      The {other} cannot get off the field. {receiver} has a first down at {spot}.
      {receiver} runs to the marker, turns, and there is the ball. First down!
      {passer} keeps the chains moving with {yards} to {receiver}.
      That throw earns a new set of downs at {spot}.
      {receiver} hops up and signals the first down himself.
      Pitch, catch, first down. The {team} make it look simple.
      The chain crew is on the march again, thanks to {receiver}.
    first_down on_next_to_last: |
      Cool as you like on {down}, {passer} picks out {receiver}.
      The {other} were a stop away, but {receiver} converts on {down}.
    first_down on_last: |
      {down}, hearts in mouths... and {receiver} has it! The drive lives!
      What nerve from {passer}! He converts on {down} with {yards}.
    inches gain: |
      {receiver} lunges, but the marker is still {need} away.
    to_next_to_last: |
      Complete to {receiver}, which leaves {need} to get on {next_down}.
      {receiver} hangs on at {spot}, and {next_down} is next.
    to_last: |
      The {other} allow the catch and guard the marker. It is {next_down}.
      {receiver} has it, but he is {need} short with one down left.
    fooled on_pace: |
      The {other} dug in against the run. {receiver} waves as he goes by for {yards}.
      Wrong guess by the {other}, and {passer} makes them pay {yards} for it.
      The {other} crowd the line for a run, and {passer} lobs it over them for {yards}.
      {defender} bites on the fake handoff, and {receiver} is free for {yards}.
    wrong_guess on_pace: |
      The {other} bet on the {guess} and lose. {receiver} is open for {yards}.
      The {call} was the right idea, and {receiver} turns it into {yards}.
      Nobody in {other_city} saw the {call} coming. {passer} completes it for {yards}.
    right_guess on_pace: |
      The {other} are ready for the {call}, and {receiver} beats them for {yards} all the same.
    right_guess off_pace gain: |
      A good guess by the {other}: the {guess} holds {receiver} to {yards}.
      {defender} reads the {call} and ends it after {yards}.
    perk_gain gain: |
      {receiver} has {yards}, and can thank {perks} for {perk_yards}.
      Chalk up {perk_yards} to {perks}, as {passer} completes it for {yards}.
    perk_loss gain: |
      {receiver} gets {yards}. But for {perks}, it would have been {perk_yards} more.
    read on_pace: |
      Everyone in the building knew it was a pass. It still gains {yards}.
      The coverage is right, but the throw is better. {receiver} reaches {spot}.
      The {other} expected the throw, yet {passer} squeezes it in for {yards}.
      {defender} is draped all over him, and {receiver} catches it anyway.
    red_zone gain: |
      {receiver} takes it to {spot}, and the {team} are knocking on the door.
    two_minutes gain: |
      {receiver} gets {yards} and sprints the ball to the referee. {clock} to go.
    late behind gain: |
      Chasing the game, {passer} gets {yards} of it back through {receiver}.
    hurried gain: |
      The {team} rush to the line, and {passer} snaps off {yards} to {receiver}.
    wind: |
      {passer} keeps it low, under the wind, and {receiver} gathers it at {spot}.
      The ball bends in the breeze, and {receiver} bends with it.
    rain: |
      The ball is a bar of soap in this rain, but {receiver} clings on.
      {passer} wipes a wet hand on his towel and finds {receiver} at {spot}.
    snow: |
      {receiver} picks the ball out from among the snowflakes at {spot}.
      Frozen fingers, soft hands: {receiver} makes the catch.
    night long: |
      Up into the night sky and down to {receiver}, for {yards}.
    day gain: |
      {receiver} squints into the sun and pulls it in for {yards}.
    away long: |
      {passer} hushes the home fans with {yards} to {receiver}.
    bonus gain: |
      The catch comes with a Big Play bonus: {event}, worth {extra} of the {yards}.
      And there is more, as "{event}" stretches {receiver}'s gain to {yards}.
    bonus gain event=breakaway: |
      {receiver} catches it and hits the jets! The breakaway makes it {yards}!
    bonus gain event=second_effort: |
      {receiver} refuses to fall, and churns on until he has {yards}.
    bonus gain event=broken_tackle: |
      {defender} bounces right off! {receiver} gets away with {yards}.
      The tackle is made of wet paper, and {receiver} runs on to {spot}.
    bonus gain event=blown_coverage: |
      Who had {receiver}? Nobody had {receiver}! The mix-up ends in a gain of {yards}.
    setback gain: |
      Caught, but Big Play has its say: {event}, which trims the gain to {yards}.
    setback loss: |
      Big Play says "{event}", and the catch turns into a loss of {yards}.
    setback event=driven_back: |
      {receiver} circles back looking for more, and gives up ground instead.
      The catch is fine. It is the being shoved back to {spot} that hurts.
    setback event=big_hit: |
      {defender} rattles {receiver}'s teeth and sends him back to {spot}.
    whistle: |
      Big Play brings only the whistle. {receiver}'s catch is marked at {spot}.
    gambled gain: |
      Big Play deals one more card, and {receiver} finishes up at {spot}.
      An extra card from Big Play, and the throw ends up gaining {yards}.
    declined: |
      Never mind the {foul} flag: it is declined, and the catch counts.
    on_first gain short: |
      The {team} come out throwing, and {receiver} knocks {yards} off the bill.
    good_start short: |
      A good start to the series, with {need} left to find after {receiver}'s catch.
    goal_to_go gain: |
      {receiver} is pulled down at {spot}, with the end zone the only target left.
    whistle event=wrapped_up: |
      {defender} closes fast and wraps {receiver} up like a parcel.
    whistle event=tackled: |
      {receiver} turns to run and is cut down at once by {defender}.
  incomplete:
    always: |
      {passer} puts it where {receiver} was a moment ago.
      {receiver} starts running before he has the ball, and so never has it.
      A wobbler from {passer}, and it lands among the photographers.
      {passer} throws, and only the grass is there to catch it.
      Just past the fingertips of {receiver}. Incomplete.
      {defender} gets a hand in and swats it away.
      {receiver} turned in, the ball went out. They will discuss it.
      Too tall for {receiver}, and for anyone without a ladder.
      In and out of {receiver}'s hands!
      Nobody is open, so {passer} throws it into the seats.
      Tipped at the line, and it flutters down harmlessly.
      {receiver} catches it beautifully, a full step out of bounds.
      That one skips in at {receiver}'s feet. Incomplete.
      {passer} is hit as he throws, and the ball dies on the way.
    read: |
      The {other} guessed pass and covered every door. Incomplete.
      {defender} ran the route better than {receiver} did. No catch.
    right_guess: |
      The {other} went with the {guess}, and it smothers the throw. Incomplete.
      {defender} has seen the {call} on film, and knocks it away.
    wrong_guess: |
      The {call} had them beaten, and {passer} misses his man.
    fooled: |
      The {other} were looking for a run, and the {team} let them off with a miss.
    to_next_to_last: |
      Off target from {passer}. It is {next_down}, still {need} to go.
    to_last: |
      {defender} breaks it up, and that brings on {next_down}.
      No connection with {receiver}. The {team} face {next_down}.
    two_minutes: |
      Incomplete, which at least stops the clock at {clock}.
    wind: |
      A gust takes hold of it, and {receiver} can only watch it sail.
    rain: |
      The wet ball squirts out of {passer}'s hand and finds a puddle.
    snow: |
      {receiver} loses it in the swirling snow. Incomplete.
    night: |
      {receiver} looks up and sees only floodlights. The ball drops behind him.
    whistle: |
      Big Play has no card to give, and the pass falls incomplete.
    hail_mary: |
      {passer} heaves it to the heavens... and a forest of arms knocks it down.
      The Hail Mary goes up, and the prayer goes unanswered.
      Everybody jumps in the end zone, and nobody comes down with it.
  sack:
    always: |
      {defender} spins past his man and folds {passer} up like a deck chair.
      Good coverage, nowhere to throw, and {passer} is swamped at {spot}.
      {defender} storms through and sacks {passer} for a loss of {yards}!
      Down goes {passer}, ball still in hand, at {spot}.
      {passer} holds it, holds it, and pays for it. Sacked!
      {passer} never saw {defender} coming. That sack costs {yards}.
      The blockers give way, and {passer} vanishes under a heap of {other}.
      {passer} ducks one man and backs straight into {defender}.
      No time to throw! {defender} drags {passer} down by the belt.
    read: |
      The {other} called the pass and sent the house. {passer} is sacked!
    right_guess: |
      The {other} call the {guess}, and it gets home. {passer} is sacked!
      The {call} never has time to develop. Down goes {passer}.
    to_last: |
      A sack on {down}! {defender} leaves the {team} needing {need}.
    backed_up: |
      {passer} is sacked at {spot}, in the shadow of his own goalposts.
    rain: |
      {passer} skids on the wet turf, and {defender} lands on top.
    snow: |
      {defender} makes a snow angel out of {passer}.
    setback: |
      Big Play turns up "{event}", and {passer} is sacked at {spot}.
      {passer} scrambles for something better and finds something worse: a loss of {yards}.
  spike:
    always: |
      {passer} slams the ball into the turf to stop the clock.
      A spike: the {team} trade a down for a few seconds.
      Everyone scrambles into place, and {passer} spikes it at {clock}.
