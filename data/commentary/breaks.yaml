# Between plays. At a break, {team} are the leaders, or the player's team if the score is level.
# Before the game they are the hosts, if there are any.
format: 1
moments:
  pregame:
    always: |
      The cards are cut and the seats are full. {passer} brings out the {team}.
    home: |
      The {other} have come from {other_city}, and not for the sights. Shuffle up!
    neutral: |
      Half the seats belong to {city} and half to {other_city}. Shuffle up!
      Neutral ground, one deck, and no excuses for the {team} or the {other}.
    indoors: |
      The roof is shut, the air is still, and the noise has nowhere to go.
    wind: |
      Hold on to your hats. The flags are stiff as boards, and the kickers look worried.
      A gale is blowing down the field, and {passer} is tossing grass in the air to read it.
    day home: |
      Blue sky, green grass and a fresh deck. Good afternoon from {city}!
      Sunshine and shirtsleeves here, as the {team} welcome the {other}.
    night home: |
      The floodlights are humming, and all of {city} is out tonight.
    night: |
      Good evening! It is the {team} and the {other}, under the stars.
    rain home: |
      It is pouring in {city}, and not one fan has stayed home.
    rain: |
      Ponchos in the stands and puddles on the field. Here come the {team}!
    snow: |
      They have shoveled the lines, and the snow is filling them right back in.
    snow home: |
      Mittens on, everybody. The {other} have brought the snow to {city}.
  toss:
    always: |
      The coin comes down for the {team}, who will have the ball first.
      {passer} reaches for his helmet: the toss has gone to {city}.
      The coin spins, the captains stoop to look, and the {team} get the ball.
    timed: |
      Handshakes at midfield, a flash of silver, and the {team} will receive.
    sudden_death: |
      The {team} win the overtime toss, and the next score wins the game.
    both_possess: |
      The overtime toss goes to the {team}, but the {other} are owed a turn with the ball too.
    clockless: |
      The {team} will go first in overtime, and the {other} will know what they need.
  start:
    always: |
      We join the game at {score}, with {clock} on the clock. {city} has the ball at {spot}.
      No time to find your seat. It is {city} ball, and the score is {score}.
    late behind: |
      Down {score}, {clock} to play, ball at {spot}. Over to you, {passer}.
    late ahead: |
      The {team} lead {score}, and have {clock} to see out.
  turn:
    always: |
      Out comes {passer}: it is the turn of the {team}.
      The ball is set down at {spot} for the {team}.
      No kick, no clock. Just the {team}, starting from {spot}.
    behind: |
      The {team} trail {score}, and must answer now.
      This is the last chance for {city}. Reply, or go home.
    try_only: |
      It has come down to a single snap each. The {team} line up their try.
      No drives any more: just a conversion, and the {team} are up.
  timeout:
    always: |
      The {team} stop the clock at {clock}.
      Timeout, {city}. Water bottles and furious scribbling on the sideline.
      The {team} coach runs halfway onto the field to get his timeout.
      The whistle blows for a timeout, called by the {team}.
      The {team} spend a timeout to save some seconds.
      Heads together on the {city} bench while the clock stands still.
    behind: |
      Trailing {score}, the {team} cannot let the clock run. Timeout.
    last_timeout: |
      That is the last timeout the {team} have.
      The {team} call time, and now their cupboard is bare.
  hurry:
    always: |
      The {team} skip the huddle and keep the {other} on their heels.
      Hand signals only now, as the {team} pick up the tempo.
      No huddle for the {team}. Straight back to the line!
      {passer} is windmilling his arm, hurrying everyone along.
      The {team} step on the gas.
      The officials are jogging just to keep up with the {team}.
      No substitutions, no sips of water. The {team} go again.
      {passer} claps his hands and herds his men to the ball.
      The {other} would like a rest, and the {team} are not offering one.
      Seconds are precious, and the {team} are counting them like coins.
      {passer} shouts the call on the run.
      The big men are puffing, but the {team} will not slow down.
      Quick, quick, quick! The {team} line up at a sprint.
      Hardly time to set the ball down, and the {team} are over it again.
      {passer} has one eye on the clock and no time for chat.
    behind: |
      Behind on the scoreboard, the {team} cannot afford to stroll.
  warning:
    always: |
      The officials stop the clock for the {warning}.
      Everyone gets a free pause: it is the {warning}.
    late close: |
      The {warning}, and only {margin} in it. Do not go anywhere.
    late level: |
      Tied at the {warning}. Fingernails are in short supply.
    rout: |
      The {warning} finds the {team} cruising, {score}.
  quarter:
    always: |
      That is the end of the {quarter}, and a chance to stretch your legs.
      The {quarter} is in the books, with the score {score}.
    ahead: |
      So ends the {quarter}, with the {other} chasing {margin}.
      The {team} lead by {margin} after the {quarter}.
      The horn ends the {quarter}. Advantage {city}, {score}.
    level: |
      Nothing between them at the end of the {quarter}.
    rout: |
      The {other} will be glad to see the back of the {quarter}. They trail {score}.
  halftime:
    always: |
      On comes the marching band, with the score {score}.
    ahead: |
      The {team} take a lead of {margin} into the locker room.
      Halfway home, and it is {city} in front, {score}.
    level: |
      A whole half of football has settled nothing. It is {score}.
    close: |
      Just {margin} between them at the break, and the {team} have the edge.
    rout: |
      It is {score} at the half, and the {other} coach has some paint to peel.
    shutout: |
      The {other} head inside still looking for their first point.
    ahead rain: |
      Dry socks for everyone, and the {team} lead {score}.
    ahead snow: |
      Hot soup awaits, and it will taste better to the {team}, up {score}.
  overtime:
    always: |
      It is {score}, and there is more football to come.
    sudden_death: |
      Still {score}, so we play on. The next score wins!
      Nobody is going home yet. Level at {score}, and it is sudden death.
    first_overtime: |
      The clock has run out, but the argument has not. Overtime!
    both_possess: |
      Overtime it is, at {score}, and each side is promised the ball.
    first_overtime clockless: |
      Put the clock away. Tied at {score}, the teams will take turns until one blinks.
    more_overtime clockless: |
      A turn each, and still nothing between them. On to another round!
      They match each other again, {score}. Somebody call the babysitter.
      Another round gone, and the {team} and the {other} cannot be prised apart.
  final:
    always: |
      There is the final whistle, and it ends {score}.
    ahead: |
      It is all over! The {team} beat the {other}, {score}.
      {city} takes it by {margin}, and the handshakes begin.
    ahead home: |
      The home fans will sing all the way to the gates. {team} win, {score}!
    ahead away: |
      It will be a happy bus back to {city}. The {team} win, {score}.
    close: |
      The {team} squeak home by {margin}. Breathe out, everybody.
      The {other} pushed them all the way, but the {team} win it {score}.
    rout: |
      A thumping. The {team} win by {margin}, and the {other} will burn the film.
    shutout: |
      A shutout! The {team} win without giving up a point.
    comeback: |
      They looked beaten, and they have won! The {team} storm back to take it {score}.
    ahead overtime: |
      It took overtime, but the {team} have it, {score}.
    level: |
      After all that, a tie. The {team} and the {other} share it, {score}.
