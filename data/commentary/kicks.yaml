# {team} kick, and {other} receive.
format: 1
moments:
  kickoff:
    always: |
      {kicker} kicks off, and it is {other} ball at {spot}.
      Boot meets ball, and when it is all sorted out we are at {spot}.
    opening: |
      {kicker} swings his leg, and we are under way! {other} ball at {spot}.
      The waiting is over. The opening kick leaves the {other} at {spot}.
    returned: |
      {returner} drifts under it, sets off, and is upended at {spot}.
      The two teams meet like freight trains, and {returner} emerges at {spot}.
      {coverer} sheds a block and ends the return after {runback}.
      {returner} fields it cleanly and brings it out to {spot}.
      {returner} tucks in behind his blockers for {runback}.
      {coverer} races down and meets {returner} at {spot}.
      A kick of {length}, a return of {runback}, and a good deal of crashing about.
      {returner} tries the left sideline and is bumped out at {spot}.
      High and hanging from {kicker}. {returner} makes {runback} of it.
      {returner} jinks past one man, but not past {coverer}.
      Straight up the middle comes {returner}, until the road closes at {spot}.
    short_return: |
      {returner} takes it on the bounce and salvages {runback}.
    covered_well: |
      {matches} close every lane, and {coverer} stops {returner} at {spot}.
      The coverage arrives on the strength of {matches}. The return ends after {runback}.
    returned_well: |
      {matches} open a seam, and {returner} takes it for {runback}.
      {returner} rides {matches} all the way out to {spot}.
    long_return: |
      Look out, {returner} has a lane! He brings it back {runback}!
      {kicker} himself has to make the tackle, way out at {spot}!
    touchback: |
      {returner} catches it deep in the end zone and thinks better of it.
      That kick nearly reaches the hot dog stand. Touchback.
      {kicker} booms it into the end zone. No return.
      {returner} watches it sail overhead. The ball comes out to {spot}.
      Too deep to bother with. {returner} takes the touchback.
      {kicker} gives his tacklers the play off with a kick to the end zone.
      Plenty of leg on that one, and the {other} get a free ride to {spot}.
    pinned: |
      Superb coverage! The {other} are hemmed in at {spot}.
    returned rain: |
      {returner} aquaplanes to {spot}.
    returned snow: |
      {returner} kicks up powder for {runback}.
    wind: |
      The ball blows off the tee twice before {kicker} can send it on its way.
    night: |
      Flashbulbs sparkle around the stands as {kicker} sends it off into the night.
    late ahead close: |
      The kick is away, and the {other} have {clock} to find an answer.
  punt:
    always: |
      The {team} give it up and {kicker} punts. {other} ball at {spot}.
      {kicker} trades the ball for distance, with a punt of {length}.
      The drive has stalled, so {kicker} sends it to the other end.
    returned: |
      A spiraling punt, and {returner} scurries with it to {spot}.
      {returner} catches the punt and wriggles {runback} to {spot}.
      {kicker} hits it {length}, and {returner} claws back {runback}.
      {coverer} tracks down {returner} at {spot}.
      {returner} gathers a low punt and makes {runback} of it.
    short_return: |
      {returner} sidesteps the first man and is swallowed by the rest.
    kicked_well: |
      {matches} put some extra leg into it, and {kicker} sends it {length}.
      {kicker} has {matches} behind him, and the punt carries {length}.
    returned_well: |
      {matches} set up the wall, and {returner} runs the punt back {runback}.
    long_return: |
      {returner} is loose on the punt return! He gets {runback}!
    fair_catch: |
      {returner} looks up, looks at what is coming, and signals for a fair catch.
      {returner} waves a hand for the fair catch: no return, and no bruises.
      That punt hangs for an age, and {returner} wisely stays put at {spot}.
      With {coverer} breathing on him, {returner} calls a fair catch.
    touchback: |
      A touch too much from {kicker}. It bounds into the end zone.
      The punt rolls over the goal line, so the ball comes out to {spot}.
    downed: |
      The punt bounces, dawdles, and is grabbed by {coverer} at {spot}.
    pinned: |
      {kicker} drops it on a dime at {spot}. It is a long way home from there.
      A beauty! The punt pins the {other} against their own goal line.
    long_kick: |
      {kicker} gets all of that one: {length} of punt!
    wind: |
      The punt hangs in the gale like a kite, and comes down {length} away.
    rain: |
      {kicker} thumps a waterlogged ball {length}.
    snow: |
      The punt disappears into the snow and turns up {length} away.
  onside:
    always: |
      A short kick on purpose, a mad scramble, and the ball is at {spot}.
    recovered: |
      The onside kick takes a wicked hop... and the {team} have it!
      They kick it short and get it back! {coverer} comes up with the ball!
    lost late: |
      The {team} try to steal it with {clock} left, but {returner} smothers the kick.
    lost: |
      {returner} falls on the onside kick. Safe hands, {other} ball.
      The trick does not come off, and the {other} are handed the ball at {spot}.
