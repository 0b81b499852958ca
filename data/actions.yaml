# The window's fixed words for each action. Those that depend on the game are made in code.

# The title and the note of the prompt, while the CPU makes a play that needs no guess.
watching:
  kickoff: ["They kick off", "Your team will catch the ball and run it back."]
  onside_kick: ["They try an onside kick", "A short kick, which they hope to win back."]
  punt: ["They line up to punt", "They give up the ball, and kick it away to you."]
  field_goal: ["They try a field goal", "A kick at the posts from {length} yards."]
  hail_mary: ["They try a Hail Mary", "One long throw to the end zone."]
  kneel: ["They kneel", "They give up a down to use up time."]
  spike: ["They spike the ball", "They give up a down to stop the clock."]

# What the coach says to do, and why.
advice:
  punt: ["Punt", "A first down is unlikely. Make them start far from your goal."]
  hail_mary: ["Throw a Hail Mary", "There is time for only one more play."]
  kneel: ["Kneel", "Let the clock run out, and risk nothing."]
  spike: ["Spike the ball", "It costs a down, but leaves time for another play."]
  hurry: ["Turn hurry-up on", "Time is short, and this saves some before every play."]
  timeout: ["Call a timeout", "You need the time that is about to run off the clock."]
  kickoff: ["Kick deep", "Make them start far from your goal."]
  onside_kick: ["Try an onside kick", "You are behind, with no time to wait for the ball."]
  extra_point: ["Kick the extra point", "It never misses."]
  go_for_two: ["Go for two", "At this score, the kick would do you little good."]
  ready: ["Press Ready", "There is nothing to decide on this play."]
  accept: ["Accept", "The penalty leaves you better off than the play did."]
  decline: ["Decline", "The play leaves you better off than the penalty would."]

# In a review: what the player did, and what they might have done.
deeds:
  run: ["ran", "run"]
  pass: ["passed", "pass"]
  hail_mary: ["threw a Hail Mary", "throw a Hail Mary"]
  kneel: ["knelt", "kneel"]
  spike: ["spiked the ball", "spike the ball"]
  punt: ["punted", "punt"]
  field_goal: ["tried a field goal", "kick a field goal"]
  kickoff: ["kicked deep", "kick deep"]
  onside_kick: ["tried an onside kick", "try an onside kick"]
  extra_point: ["kicked the extra point", "kick the extra point"]
  go_for_two: ["went for two", "go for two"]
  big_play: ["pressed Big Play", "press Big Play"]
  end_play: ["ended the play", "end the play"]
  timeout: ["called a timeout", "call a timeout"]
  hurry: ["changed the hurry-up", "change the hurry-up"]
  ready: ["let the play go ahead", "let the play go ahead"]
  accept: ["accepted the penalty", "accept the penalty"]
  decline: ["declined the penalty", "decline the penalty"]
