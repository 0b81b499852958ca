# Runs that neither score nor lose the ball. docs/commentary.md explains the headings and blanks.
format: 1
moments:
  run:
    always: |
      {runner} gets the call, and the pile comes to rest at {spot}.
      On the ground with {runner}. {defender} makes the tackle at {spot}.
    gain: |
      {defender} needs help, and gets it, to bring {runner} down after {yards}.
      {runner} follows his blockers for {yards}.
      A handoff, a hop and a shoulder: {yards} for {runner}.
      Off the right side goes {runner}, as far as {spot}.
      {runner} waits, picks a gap and takes {yards}.
      {defender} gets a fistful of jersey and hauls {runner} down after {yards}.
      Two hands on the ball, knees pumping, {runner} earns {yards}.
      {runner} starts left, thinks better of it, and cuts back for {yards}.
      Put {yards} more on {runner}'s account.
    gain plain_call: |
      {runner} takes the delayed handoff and tiptoes through for {yards}.
      Behind the left guard, {runner} grinds his way to {spot}.
      The {team} pitch it wide, and {runner} turns upfield for {yards}.
      Straight ahead, no frills. {runner} is down at {spot}.
    loss: |
      {defender} shoots the gap and topples {runner} at {spot}.
      {defender} is in the backfield before {runner} is. That loses {yards}.
      {runner} runs a long way sideways and {yards} backwards.
      The blocking caves in, and {runner} is buried at {spot}.
      Wrong direction! {defender} dumps {runner} behind the line.
      {runner} takes the ball and {defender} in the same instant. A loss of {yards}.
    loss plain_call: |
      The pitch is slow and the {other} are not. {runner} drops {yards}.
    no_gain: |
      {runner} meets a wall, and the wall wins.
      All that grunting, and the ball has not moved.
      {defender} plugs the hole like a cork. Nothing for {runner}.
      {runner} knocks, but nobody opens. No gain.
      Back to the line and not a step more for {runner}.
    small off_pace: |
      {runner} is handed the ball and a crowd. He manages {yards}.
      More shove than run, and it moves the ball {yards}.
      {runner} burrows for {yards} and comes up wearing some of the field.
      A crack of daylight, quickly shut by {defender}. Just {yards}.
      Hard labor for {runner}, and the wage is {yards}.
      {runner} falls forward for {yards}. They all count.
      {defender} clips an ankle, and {runner} stumbles to {spot}.
      A nibble of {yards} for the {team}.
    small off_pace plain_call: |
      Heavy traffic in the middle holds {runner} to {yards}.
    medium on_pace: |
      {runner} runs like a man late for a train, and makes {yards}.
      A dip of the shoulder sends {defender} the wrong way. {runner} gets {yards}.
      That is the play as it looks on the chalkboard: {yards} for {runner}.
      {runner} pinballs from one tackler to the next, out to {spot}.
      {runner} slips through a seam for a tidy {yards}.
      Good push up front, and {runner} rides it for {yards}.
      One sharp cut buys {runner} {yards}.
      Honest work from {runner}, who chugs along to {spot}.
      A stiff arm from {runner}, and {yards} to show for it.
      {runner} spins off a hip and keeps his feet for {yards}.
      The big men clear a lane, and {runner} thanks them with {yards}.
      Low and quick, {runner} darts under the arms for {yards}.
    medium on_pace plain_call: |
      {runner} bounces outside and gets {yards} before {defender} closes the gate.
    long: |
      The line parts like a curtain, and {runner} takes the stage for {yards}.
      {runner} reverses field, picks up a block from {passer}, and gains {yards}!
      Long strides from {runner}, and the white lines go flicking by. {yards}!
      {runner} is through the line and into open country! That is {yards}.
      You could drive a bus through that hole. {runner} takes {yards}.
      {runner} leaves a tackler hugging the air and gallops to {spot}.
      A hurdle, a swerve, and {runner} has ripped off {yards}!
      {defender} has to come a long way to stop {runner} at {spot}.
      The {other} are reading the back of {runner}'s shirt for {yards}.
    long plain_call: |
      Around the corner and up the sideline, {yards} for {runner}!
    huge: |
      There goes {runner}! It is {yards} before anyone lays a glove on him!
      {runner} finds a gear nobody knew he had. A run of {yards}!
      Somebody send {runner} a postcard: he has traveled {yards}!
      {defender} finally runs him down, but {runner} has torn off {yards}!
    first_down: |
      {runner} bounces up and dusts himself off. He has earned a first down.
      Past the marker goes {runner}, and the count of downs starts over.
      {runner} lowers his head and crosses the marker. First down, {team}!
      Move the chains! {runner} carries to {spot}.
      A run of {yards} buys the {team} a fresh set of downs.
      {runner} knew just where the marker was. First down at {spot}.
      The referee points downfield: {runner} has the first down.
      The drive rolls on, with {runner} supplying the first down.
    first_down on_next_to_last: |
      {down}, and {runner} delivers. The defense must stay out there.
      They trust {runner} on {down}, and he repays them with {yards}.
    first_down on_last: |
      {down}, all or nothing, and {runner} gets it all!
      The gamble pays! {runner} drags the pile to a first down.
      One chance left to keep the ball, and {runner} seizes it!
    inches gain: |
      {runner} stretches for the marker and comes up {need} shy.
      So near! {defender} stands {runner} up with {need} still to go.
    to_next_to_last: |
      After {runner}'s carry, the {team} have {need} to find on {next_down}.
      {runner} is stopped at {spot}. It is {next_down}, {need} to go.
      {defender} wraps up {runner}, and here comes a big {next_down}.
    to_last: |
      Not enough from {runner}. It is {next_down}, and time to decide.
      {defender} slams the door, leaving {need} to find on {next_down}.
    on_first gain short off_pace: |
      First down brings {yards} on the ground, and plenty still to do.
    good_start short: |
      {runner} gets the series off on the right foot with {yards}.
    on_first gain short: |
      {runner} opens the series with {yards}, leaving {need}.
      A down payment of {yards} from {runner}.
    fooled on_pace: |
      The {other} guessed pass. {runner} is delighted, and takes {yards}.
      With the defense backpedaling, {runner} has room to reach {spot}.
      The {other} were braced for a throw, and {runner} strolls by for {yards}.
      Everybody drops back to cover, so {runner} helps himself to {yards}.
      {passer} sells the fake beautifully. {runner} has it, out to {spot}.
    wrong_guess on_pace: |
      The {other} gamble on the {guess}, and {runner} runs through the gap it leaves for {yards}.
      The {call} catches the {other} leaning the wrong way. {runner} takes {yards}.
      Just as it was drawn up: the {call} springs {runner} to {spot}.
    right_guess on_pace: |
      They see the {call} coming and cannot stop it. {runner} has {yards}.
    right_guess off_pace: |
      The {other} choose the {guess}, and {runner} has nowhere much to go.
      {defender} sniffs out the {call} and meets {runner} at {spot}.
    perk_gain gain: |
      {runner} makes {yards}, with {perk_yards} owed to {perks}.
      Score one for {perks}: {perk_yards} extra, and {runner} finishes with {yards}.
    perk_loss: |
      Blame {perks} for {perk_yards} that {runner} does not get.
    read small off_pace: |
      No surprise there: the {other} stack the line and allow {yards}.
      The {other} smelled run, and {runner} gets only {yards}.
      {defender} might as well have been in the huddle. {runner} is held to {yards}.
    read long: |
      The {other} knew it was coming and still gave up {yards} to {runner}!
    read loss: |
      The {other} guessed run, sent everybody, and flattened {runner}.
    red_zone gain: |
      {runner} pounds it to {spot}. He can smell the end zone from there.
      The goal line is in sight as {runner} reaches {spot}.
    backed_up: |
      {runner} is down at {spot}, with his own goal line uncomfortably near.
    late ahead: |
      {runner} stays in bounds. With the lead, the clock is his best friend.
      The {team} keep it on the ground and let the seconds drain.
    late behind gain: |
      {runner} gets {yards}, but the {team} trail and only {clock} remains.
    hurried gain: |
      No huddle, quick snap, and {runner} grabs {yards} from a panting defense.
    rain gain: |
      Rain streams off {runner}'s helmet as he churns out {yards}.
      {runner} splashes through the puddles for {yards}.
      Mud to the eyebrows, {runner} slithers to {spot}.
    snow gain: |
      Puffing steam in the cold, {runner} trudges on for {yards}.
      {runner} plows a path of {yards} through the snow.
      Follow the footprints in the snow and you will find {runner} at {spot}.
    night long: |
      {runner} flashes under the floodlights for {yards}.
    day medium on_pace: |
      A pleasant afternoon outing of {yards} for {runner}.
    home long plain_call: |
      The home crowd rises row by row as {runner} sweeps past for {yards}!
    bonus gain: |
      Big Play says "{event}", and {runner} has {extra} more, for {yards} in all.
      A twist in the tale: {event}! It stretches {runner}'s run to {yards}.
    bonus gain event=breakaway: |
      {runner} pops out of the pile and breaks away! In all, {yards}!
    bonus gain event=second_effort: |
      He is stopped... no, he is not! Second effort takes {runner} to {yards}.
    bonus gain event=broken_tackle: |
      {defender} had him and lost him! {runner} wriggles on to {spot}.
      {runner} shrugs off the tackle like an old coat, and ends with {yards}.
    bonus gain event=blown_coverage: |
      Nobody is minding that side of the field! {runner} pockets {yards}.
    setback: |
      The Big Play card reads "{event}", and {runner} ends up at {spot}.
      Bad news for the {team}: {event}. The run ends at {spot}.
    setback event=driven_back: |
      {runner} should have gone down when he could. He is marched back to {spot}.
      The pile stops, wobbles and rolls the wrong way, with {runner} inside it.
      A gang of tacklers carries {runner} back to {spot} like a sofa.
    setback loss event=driven_back: |
      {runner} dances once too often and is driven back for a loss of {yards}.
    setback gain: |
      Big Play takes {extra} off the run, which leaves {runner} with {yards}.
    setback event=big_hit: |
      Oof! They heard that in the parking lot. {defender} knocks {runner} back to {spot}.
    whistle: |
      No extra card from Big Play, and {runner} goes down at {spot}.
    whistle event=wrapped_up: |
      {defender} gets both arms around {runner}, and that is the end of that.
    gambled gain: |
      The Big Play gamble brings a fresh card, and {runner} winds up at {spot}.
      Big Play turns up a card, and when the dust settles {runner} has {yards}.
    declined: |
      The flag for {foul} is declined, so {runner}'s run stands.
    goal_to_go gain: |
      {runner} gets to {spot}. Only the goal line matters now.
    whistle event=tackled: |
      {runner} looks for one more opening and finds {defender} in it.
    rout behind late gain: |
      Far behind, the {team} play on for pride. {runner} adds {yards}.
  kneel:
    always: |
      {passer} takes the snap and drops to a knee.
      The gentlest play in football: {passer} kneels.
      No risks here. {passer} goes down on purpose.
    late ahead: |
      A knee from {passer}, and the {other} can only watch the clock.
      The {team} have the lead and mean to sit on it.
