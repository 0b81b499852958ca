# {team} fouled. A flag waits for its answer, and a penalty has been accepted.
format: 1
moments:
  flag:
    always: |
      The officials gather, and the verdict is {foul} against the {team}.
      Groans from the {city} bench, where they have seen the flag.
      Hold everything: there is a flag down, and it is on the {team}.
      A yellow flag flutters in. The call is {foul}.
      The referee wants a word about {foul}. The {other} have a choice to make.
      The {team} are caught for {foul}. Take the penalty, or keep the play?
      Do not write that one down yet. An official saw {foul}.
      There is laundry on the field, and the {team} look guilty.
    rain: |
      A flag lands in a puddle: {foul}, against the {team}.
    snow: |
      A spot of yellow on the white snow. It is {foul}.
  penalty:
    always: |
      The referee paces off {walk} against the {team} for {foul}.
      The penalty is {foul}, and the {team} coach is studying his shoes.
      The {team} pay for {foul}. The ball goes to {spot}.
    early: |
      Somebody was not listening in the huddle. It is {foul} on the {team}.
      Whistles before the snap: {foul}, {team}.
      That play never got started. The {team} are charged {walk} for {foul}.
    wiped_out: |
      Bring it all back. The officials have {foul} against the {team}.
      The scorer reaches for his eraser: {foul}, and no play.
      Forget all that. The play is wiped out by {foul}.
      The {other} accept the penalty, so the play never happened.
      Rub it off the books: {foul} on the {team} costs {walk}.
      All that effort for nothing. The flag for {foul} cancels the play.
    by_offense: |
      The {team} are their own worst enemy. Now they need {need}.
      Backwards go the {team}, {walk} for {foul}.
    by_defense: |
      The {other} gain {walk} without breaking a sweat, thanks to {foul}.
    by_defense first_down: |
      A costly one: {foul} hands the {other} a first down.
      The {team} give away a fresh set of downs with {foul}.
    score_erased by_offense: |
      Stop the band! The touchdown is wiped out by {foul}.
    turnover_erased by_defense: |
      A reprieve! The turnover is wiped out by {foul}, and the {other} keep the ball.
    early by_offense foul=false_start: |
      A big man twitches too soon. False start, {team}.
    early by_offense foul=delay_of_game: |
      The {team} dither too long over the call. Delay of game.
    early by_defense foul=encroachment: |
      Too eager! The {team} barge across the line before the snap.
    wiped_out by_offense foul=holding: |
      You may block a man, but you may not keep him. Holding cancels the play.
    wiped_out by_defense foul=offside: |
      The {team} had a head start, and that is offside. No play.
    wiped_out by_defense foul=pass_interference: |
      The defender arrived before the ball did. Pass interference, and no play.
    wiped_out foul=too_many_men: |
      The referee counts the {team}, and counts again. Too many men, so no play.
