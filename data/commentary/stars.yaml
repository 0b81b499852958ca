# Lines about a star. docs/commentary.md explains the headings and blanks.
format: 1
moments:
  pregame:
    star: |
      Half the shirts in the stands say {star}, and here comes the real one with the {team}.
      Keep your eye on {number} for the {team}. The {other} will: that is {star_name}.
      {star_name} is last out of the tunnel for the {team}, and loudest cheered.
  final:
    star ahead: |
      The {team} win it {score}, and the game ball goes to {star_name}.
      It ends {score} to the {team}, and {star} will be signing programs for an hour.
      The {other} line up to swap jerseys with {star}. {team} win, {score}.
  run:
    star_runner on_pace: |
      That is why they signed {star_name}: {yards}, and he made it look like a stroll.
      Everybody knows that {number} is getting the ball. {star} takes {yards} regardless.
      {star} sees a gap that is not there yet, and is through it for {yards}.
      The crowd starts the chant as {star} gets up, {yards} farther on.
      Two tacklers have a share of {star}, and he takes them both to {spot}.
    star_runner off_pace gain: |
      Even {star_name} needs a hole. He makes {yards} without one.
      The {other} send everyone after {number}, and {star} has to settle for {yards}.
    star_runner long: |
      Get the poster printed! {star_name} breaks loose for {yards}!
    star_runner huge: |
      Goodbye, {star_name}! All they see is {number} getting smaller, for {yards}!
    star_runner loss: |
      {defender} will tell his grandchildren about that one: {star_name}, dropped at {spot}.
    star_runner star_perk on_pace: |
      Pure {star}. Nobody else on the field gets {yards} out of that.
      {nickname}, it says on his locker, and {yards} says why. What a runner {star} is.
      {star} goes to his signature move, and it carries him to {spot}.
    star_runner star_perk perk_gain gain: |
      Anyone else is down {perk_yards} sooner. {star} keeps going, and has {yards}.
      {star} makes {yards}, with {perk_yards} all his own work.
    star_blocker on_pace: |
      {star_name} moves his man like furniture, and {runner} follows for {yards}.
      {runner} tucks in behind {number}, and {star} escorts him to {spot}.
      Watch the replay for {star}, who flattens two of them. {runner} gets {yards}.
      {runner} gets {yards} and {star} gets the bruises.
      When in doubt, run behind {star}. It takes the {team} to {spot}.
      {star} opens a door in the line, and holds it while {runner} gains {yards}.
    star_blocker off_pace gain: |
      {star} wins his block, but he cannot make all of them. {runner} has {yards}.
      What little room there is, {star} made, and {runner} turns it into {yards}.
    star_blocker star_perk perk_gain gain: |
      A late shove from {star} rolls the pile {perk_yards} more, for {yards} in all.
      Give {runner} {yards}, and put {perk_yards} down to the blocking of {star}.
    star_defender loss: |
      {star_name} is through before the handoff is, and {runner} loses {yards}.
      Nobody blocked {number}, which was unwise. {star} buries {runner} at {spot}.
    star_defender no_gain: |
      {runner} runs into {star_name}, and that is the end of the discussion.
    star_defender gain off_pace: |
      There is {star} again, and {runner} is done after {yards}.
      They ran at {number}. They may not try it twice: {star} allows {yards}.
      {star} sheds a block like an old coat and stops {runner} at {spot}.
      {star} crosses half the field to meet {runner}, {yards} on.
    star_defender gain on_pace: |
      It takes {star_name} to stop {runner}, and by then he has {yards}.
      {star} is the last man with a chance, and he trips {runner} at {spot}.
    star_defender star_perk perk_loss: |
      That had {perk_yards} more in it until {star} arrived.
      {star} reads it early, and robs {runner} of {perk_yards}.
    star_elsewhere on_pace: |
      The {other} are busy watching {star}, and {runner} slips off for {yards}.
      {runner} has the {yards}, but {star} had a hand in it.
      {star} never touches the ball, and still leaves his mark. {runner} reaches {spot}.
  catch:
    star_passer on_pace: |
      {star_name} looks one way and throws the other. {receiver} has {yards}.
      That is what they pay {star} for: on time, on the hands, and {yards} for {receiver}.
      Not many can make that throw, and {number} is one. {star} to {receiver}, at {spot}.
      {star} changes the play at the line, and is right again. {receiver} gains {yards}.
      {receiver} only has to hold his hands out. {star} does the rest, for {yards}.
    star_passer off_pace gain: |
      Even {star_name} has to take what is there sometimes. It is {yards} to {receiver}.
    star_passer huge: |
      What an arm! {star_name} drops it out of the sky to {receiver}, for {yards}!
    star_passer star_perk on_pace: |
      Vintage {star}. He has been making that throw since the schoolyard, and it gains {yards}.
      {nickname} strikes again: {star} finds {receiver} at {spot}.
    star_passer star_perk perk_gain gain: |
      {star} throws {receiver} open, which is worth {perk_yards} by itself. The play makes {yards}.
      A lesser passer gets {perk_yards} fewer. {star} gets {yards}.
    star_receiver on_pace: |
      Two men on {star_name}, and it is not enough. He has {yards}.
      When in trouble, look for {number}. {passer} does, and {star} takes it to {spot}.
      {star} plucks it with one hand, just to show that he can. That is {yards}.
      {defender} is still turning round as {star} gathers it in for {yards}.
      Children will be trying that catch in the park tomorrow. {star}, for {yards}.
    star_receiver off_pace gain: |
      The {other} will live with that: {star_name} has it, but for no more than {yards}.
    star_receiver huge: |
      You cannot leave {star_name} alone out there! He is away for {yards}!
    star_receiver star_perk on_pace: |
      That route has {star}'s name on it, and it takes him to {spot}.
      They call it {nickname}, and only {star} can do it. He picks up {yards}.
    star_receiver star_perk perk_gain gain: |
      An ordinary catch, and then {perk_yards} of magic. {star} ends with {yards}.
      {star} turns it into {yards}, {perk_yards} more than it deserved.
    star_blocker on_pace: |
      Nobody gets past {star_name}, so {passer} has all day to find {receiver} for {yards}.
      {star} swallows the rush whole, and {passer} steps up to throw for {yards}.
      {passer} owes {number} a dinner. Behind {star}, he reaches {receiver} at {spot}.
      A clean pocket, courtesy of {star}, and {receiver} collects {yards}.
    star_blocker star_perk perk_gain gain: |
      {star} lumbers downfield to clear {perk_yards} more, and {receiver} finishes with {yards}.
    star_defender gain off_pace: |
      {receiver} gets the ball and {star_name} together. It goes for {yards}.
      You may catch it near {number}, but you may not run. {star} ends it at {spot}.
      {star} closes in a blink, and {receiver} keeps a mere {yards}.
    star_defender gain on_pace: |
      {passer} dares to throw at {star_name}, and gets away with {yards}.
      {star} comes a long way to haul {receiver} down at {spot}.
    star_defender loss: |
      {star_name} saw that coming from the huddle, and flattens {receiver} at {spot}.
    star_defender star_perk perk_loss: |
      {receiver} was good for another {perk_yards}, but {star} had other ideas.
      A thump from {star} takes {perk_yards} off that completion.
    star_elsewhere on_pace: |
      All eyes are on {star}, which suits {receiver}. He takes {yards}.
      {receiver} makes the catch at {spot}, and points straight at {star} in thanks.
      That one will not show in {star}'s numbers, but he helped make the {yards}.
  incomplete:
    star_passer: |
      So {star_name} is human after all. That one sails away from {receiver}.
      {star} taps his own chest. He wants that throw back.
    star_receiver: |
      They look for {number}, but not even {star} can reach that one.
      {star_name} stares at his gloves. He catches those in his sleep.
    star_defender: |
      Throw at {star_name} and this is what you get: a hand in the way, and nothing.
      {star} wags a finger at {passer}. Not on his side of the field.
      {receiver} cannot shake {number}, and {star} knocks it down.
    star_defender star_perk: |
      {nickname} is right: {star} smothers that one completely.
  sack:
    star_defender: |
      {star_name} has come to collect! {passer} is sacked at {spot}.
      Two blockers on {number}, and {star} goes between them for the sack!
      {passer} has been hearing {star}'s footsteps, and now he meets the rest of him.
    star_defender star_perk: |
      That is the move that made {star} famous, and it costs {passer} {yards}!
    star_passer: |
      The whole bench winces as {star_name} goes down at {spot}.
  stopped:
    star_defender: |
      When it matters, it is {star_name}. The {team} come up short, and lose the ball!
      {star} makes the stop on {down}, and takes a bow. {other} ball!
  interception:
    star_defender: |
      {star_name} has been baiting that throw, and he picks it off!
      Intercepted, and who else? It is {number}, {star}!
    star_defender star_perk: |
      {nickname} does it! {star} steals the pass from under {receiver}'s nose.
    star_passer: |
      A rare gift from {star_name}, and {defender} accepts. Intercepted!
  fumble:
    star_defender: |
      {star_name} goes for the ball and not the man, and rips it out! {other} ball!
      One swing of {star}'s fist, and the {team} are empty-handed. The {other} have it!
    star_defender star_perk: |
      The {team} were warned about {star}. Out it comes, and the {other} recover!
  defensive_touchdown:
    star_defender: |
      {star_name} takes it away and takes it home! Touchdown, {other}!
  touchdown:
    star_runner: |
      Who else? {star_name} runs it in, and hands the ball to a child in the front row!
      Give it to {number} and start the music. Touchdown, {star}!
      {star} will not be kept out. Touchdown, and the {team} have their money's worth!
    star_runner star_perk: |
      {nickname}, all the way to the paint! {star} scores from {yards}!
    star_passer: |
      {star_name} puts it where only {receiver} can get it. Touchdown!
      Another one for {star}'s scrapbook: a touchdown pass of {yards} to {receiver}!
      {star} has his arms up before it lands. Touchdown, {receiver}!
    star_passer star_perk: |
      That is {star} at his very best, and {receiver} has the touchdown to prove it!
    star_receiver: |
      They all knew it was going to {star_name}, and he has the touchdown anyway!
      Up goes {number}, above everybody. Touchdown, {star}!
      {star} makes the catch, and he has a new dance ready. Touchdown, {team}!
    star_receiver star_perk: |
      There is no defense for {nickname}. {star} scores from {yards} out!
    star_blocker: |
      {carrier} scores, and hands the ball to {star_name} for the celebration. He earned it.
      {star} clears the way like a plow, and {carrier} has the touchdown!
    star_elsewhere: |
      {carrier} has the touchdown, and the first man he runs to is {star}!
