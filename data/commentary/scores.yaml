# Points. {team} had the ball at the snap, so it is {other} who score a safety or on a return.
format: 1
moments:
  touchdown:
    always: |
      Touchdown, {team}! That drive ends where every drive wants to.
      Up go the referee's arms. Touchdown, {city}!
    run: |
      {runner} follows a wall of blockers right into the end zone!
      The ball breaks the line by a nose, and {runner} has his touchdown!
      {runner} barrels across the goal line. Touchdown, {team}!
      {runner} carries the ball, and {defender} too, over the line. Touchdown!
      {runner} sees the end zone, and nothing on earth will keep him out. Touchdown!
      {runner} scores, and hands the ball to his biggest blocker.
    run plain_call: |
      {runner} dives for the corner... he is in! Touchdown!
    pass: |
      {passer} to {receiver}... touchdown, {team}!
      A dart from {passer}, and {receiver} scores from {yards}!
      {receiver} catches, turns and stretches the ball over the goal line!
    pass plain_call: |
      {passer} buys time, and more time, and finds {receiver} for the score!
      Through a keyhole to {receiver}! Touchdown, and {defender} cannot believe it.
      {receiver} gets both feet down at the back of the end zone. Touchdown!
      {receiver} outleaps {defender} and lands with a touchdown!
      {passer} floats it to the corner, where only {receiver} can reach. He has it! Touchdown!
    run medium: |
      A cut, a burst, and {runner} is in the end zone from {yards} out!
    run small: |
      Up and over the pile goes {runner}. Touchdown!
      One last shove from the big men, and {runner} tumbles in to score.
    run huge: |
      Wave goodbye to {runner}! He goes {yards} for the touchdown!
    pass huge plain_call: |
      Deep, deep, deep for {receiver}... gone! A touchdown of {yards}!
    run fooled: |
      The {other} guard against the throw, and {runner} walks in the front door. Touchdown!
    pass fooled: |
      They all chased the fake, and {receiver} is alone in the end zone. Touchdown!
    right_guess: |
      The {other} guessed right, and it made no difference. {carrier} scores!
    wrong_guess: |
      The {call} works like a charm, and {carrier} scores!
      The {other} put their money on the {guess}, and {carrier} collects. Touchdown!
    on_last: |
      On {down}, with no second chance, {carrier} scores!
    first_score: |
      {carrier} puts the first points on the board. Touchdown, {team}!
      The scoreboard wakes up: a touchdown for {carrier}!
    takes_lead: |
      The {team} have their noses in front, and {carrier} put them there!
      {carrier} scores, and the {team} go in front, {score}!
      Touchdown, {carrier}, and the lead belongs to {city}!
    takes_lead late: |
      With {clock} to play, {carrier} snatches the lead! What a time for a touchdown!
    takes_lead comeback: |
      All the way back! {carrier}'s touchdown turns a deep hole into a lead!
    ties: |
      {carrier} is in, and we are all square at {score}!
    behind: |
      One back for the {team}! {carrier} scores to make it {score}.
      {carrier}'s touchdown cuts the gap. The {team} still trail, {score}.
    ahead rout: |
      {carrier} piles on with a touchdown, and at {score} this is getting lopsided.
    at_the_gun: |
      The clock shows zeros and {carrier} is in the end zone! It counts!
    winner: |
      {carrier} ends it! An overtime touchdown wins it for the {team}!
    home: |
      {carrier} scores, and you can feel this old place shake!
    away: |
      Touchdown, {carrier}. You could hear a hot dog drop in here.
    rain: |
      {carrier} slides across the goal line in a sheet of spray. Touchdown!
    snow: |
      Somewhere under that snow is the goal line, and {carrier} is over it!
    night: |
      Fireworks light up the night for {carrier}'s touchdown!
    bonus: |
      Big Play calls "{event}", and {carrier} takes it all the way in!
    hail_mary: |
      It is up for grabs... caught! {receiver} has it! The Hail Mary is a touchdown!
      A prayer from {yards} away, and {receiver} answers it! Touchdown!
  defensive_touchdown:
    always: |
      The defense scores! {defender} takes it back {runback} for the {other}!
      From defending to celebrating in seconds: {defender} scores for the {other}!
    intercepted: |
      Picked off, and {defender} has nothing but grass ahead. Touchdown, {other}!
      {passer} throws a touchdown, but to the wrong team! {defender} goes {runback}.
    fumbled: |
      The ball is loose, {defender} scoops it up, and he is gone! Touchdown, {other}!
      One kind bounce, and {defender} turns a fumble into a touchdown!
    takes_lead: |
      {defender} steals the ball and the lead in one trip! Touchdown, {other}!
    winner: |
      {defender} runs it back, and the defense has won it in overtime!
  return_touchdown:
    always: |
      {returner} finds a crease, beats the kicker, and goes all the way! Touchdown!
      They will wish they had kicked it anywhere else. {returner} scores from {runback}!
      {returner} weaves through the lot of them. Touchdown, {other}!
    takes_lead: |
      A lightning bolt! {returner}'s return puts the {other} in front, {score}!
  safety:
    always: |
      Trapped in their own end zone! The {team} give up a safety.
      A safety! The {other} score without ever holding the ball.
      There is no more field to retreat into. Safety, {other_city}!
    sacked: |
      {defender} sacks {passer} behind the goal line for a safety!
    run: |
      {runner} cannot get out of the end zone. {defender} has a safety!
  field_goal:
    always: |
      Not the prettiest kick {kicker} has hit, but they all count the same.
      The officials under the posts trade a nod. It is good from {length}.
      {kicker} splits the posts from {length}.
      Snap, hold, kick... good! {kicker} makes it {score}.
      It flirts with the left post and sneaks inside. Field goal, {team}.
      The {team} come away with something, courtesy of {kicker}'s right foot.
      End over end and dead center. The field goal is good.
      {kicker} is jogging off before it lands. He knew it was good.
    kicked_well: |
      {matches} steady the nerves, and {kicker} is good from {length}.
    chip_shot: |
      {kicker} taps it through from {length}, easy as mailing a letter.
      The {team} are close enough to read the label on the posts. It is good.
    long_kick: |
      From {length}... it has the legs... it is good! What a boot from {kicker}!
      {kicker} scrapes it over the crossbar from {length} away!
    takes_lead: |
      {kicker} kicks the {team} into the lead, {score}.
    ties: |
      {kicker} holds his nerve and ties it at {score}.
    first_score: |
      {kicker} opens the scoring from {length}.
    behind: |
      {kicker} chips away at the deficit. It is {score}.
    at_the_gun: |
      {kicker}'s kick sails through as time runs out!
    winner: |
      It is up, it is good, it is over! {kicker} wins it in overtime!
    rain: |
      Through the rain and through the posts goes {kicker}'s kick.
    snow: |
      They sweep a patch of snow for {kicker}, and he rewards them from {length}.
  missed_field_goal:
    kicked_well: |
      {matches} gave him every chance, but {kicker} misses from {length}.
    always: |
      {kicker} hooks it wide from {length}. No good.
      Clang! Off the post, and the {team} get nothing.
      It drifts, and drifts, and misses to the right.
      {kicker} leans and pleads, but the ball is not listening. No good.
    chip_shot: |
      Oh, my. {kicker} has missed from only {length}.
    long_kick: |
      From {length} it was a lot to ask, and the kick falls short.
    late behind: |
      The {team} badly needed that one, and {kicker} has missed it.
    rain: |
      {kicker}'s standing foot slips in the wet, and the kick skews wide.
    snow: |
      Like kicking a frozen brick. {kicker} misses from {length}.
  extra_point:
    always: |
      The net behind the posts gets some work. {score}.
      {kicker} tacks it on and trots away.
      {kicker} adds the extra point.
      The kick after the touchdown is good, and it is {score}.
      No drama from {kicker}. Straight through.
      {kicker} puts a ribbon on it.
      A souvenir for the fans behind the posts, from {kicker}.
      The formalities are completed, and the board reads {score}.
      Good snap, good hold, good kick.
      {kicker} could make those in his sleep, and possibly just did.
      Up and over from {kicker}, while the band is still playing.
    takes_lead: |
      That little kick is a big one: the {team} lead, {score}.
    ties: |
      {kicker}'s extra point levels it at {score}.
    winner: |
      The extra point settles it! {kicker} has won it for the {team}!
  missed_extra_point:
    always: |
      {kicker} has missed the extra point! It stays {score}.
      Nothing is automatic. The kick after the touchdown slides wide.
      A high snap, a hurried kick, and the try is no good.
    level: |
      That would have broken the tie, and {kicker} hits the post. Still {score}.
    behind: |
      {kicker} pushes it to the right, and the {team} may come to regret that.
  rouge:
    always: |
      The ball dies in the end zone, and that is a rouge for the {team}.
      Nobody runs it out, so the {team} have a rouge. It is {score}.
    punted: |
      {kicker} punts it {length}, deep into the end zone, and earns a rouge.
      {returner} takes a knee behind his goal line and concedes the rouge.
    wide: |
      {kicker} is wide from {length}, but there is a consolation: a rouge.
      The kick misses the posts and sails on through the end zone for a rouge.
    takes_lead: |
      They all count! A rouge puts the {team} in front, {score}.
    ties: |
      A rouge, of all things, ties it at {score}.
    winner: |
      The game is won on a rouge! {kicker} will take it.
  two_points:
    always: |
      The try is good, and the {team} make it {score}.
    timed: |
      The {team} turn down the easy kick and are rewarded. The try is good!
      Fortune favors the bold: {carrier} converts, and it is {score}.
    winner: |
      {carrier} is in, and that conversion wins it for the {team}!
    run: |
      {runner} squeezes over the line for the conversion!
    pass: |
      A quick flick to {receiver}, and the conversion is good!
    ties: |
      They had to have it, and {carrier} gets it. Tied at {score}!
    takes_lead timed: |
      {carrier} converts for the lead! That took some courage.
  failed_try:
    always: |
      {defender} spoils the conversion. It stays {score}.
    ahead timed: |
      The {team} get greedy after the touchdown, and the {other} say no.
    run: |
      {runner} is stacked up short of the line, and the try fails.
    pass: |
      The throw for {receiver} is knocked down. No conversion.
