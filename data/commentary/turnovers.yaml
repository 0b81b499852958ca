# {team} lose the ball, and {other} take it.
format: 1
moments:
  interception:
    always: |
      Intercepted! {defender} steps in front of {receiver} and takes it away.
      {passer} would love that one back. {defender} is keeping it.
      Tipped, wobbling... picked off by {defender}!
      A perfect spiral, straight to the wrong shirt. {other} ball at {spot}.
      {defender} watched {passer}'s eyes the whole way. Interception!
      {receiver} and {defender} both grab it, and {defender} wants it more!
    returned: |
      {defender} picks it off and brings it back {runback}!
      Stolen out of the air! {defender} sets off and gets to {spot}.
    touchback: |
      Intercepted in the end zone! {defender} snuffs out the threat.
    read: |
      The {other} were waiting for a pass, and {defender} catches it for them.
    right_guess: |
      {defender} jumps the {call} and picks it off!
    late behind: |
      Trailing, with {clock} left, {passer} forces it. Intercepted!
    whistle: |
      No card from Big Play, and what a twist: {defender} intercepts!
    event=giveaway: |
      One gamble too many! {passer} pushes his luck, and {defender} picks him off.
    event=takeaway: |
      The defense gambles and hits the jackpot! Intercepted by {defender}!
    rain: |
      The slick ball sails on {passer}, right into {defender}'s arms.
    snow: |
      {passer} never saw {defender} through the snow. Picked off!
    hail_mary: |
      The Hail Mary comes down in a crowd, and {defender} has it for the {other}.
  fumble:
    always: |
      The ball is out! Bodies everywhere... and the {other} have it!
    unreturned: |
      Fumble! They peel off the pile and find {defender} at the bottom, grinning.
      It squirts loose, bounces twice, and belongs to the {other} at {spot}.
    run: |
      {defender} punches it out of {runner}'s arms, and the {other} recover!
      {runner} goes one way and the ball goes another. {other} ball!
      {runner} fights for more and loses everything. Fumble!
    sacked unreturned: |
      {passer} is hit, the ball pops free, and the {other} fall on it!
    returned: |
      {defender} picks up the fumble and lumbers {runback} with it.
    late ahead: |
      All they had to do was hold on to it! The {team} fumble with {clock} left.
    whistle: |
      Big Play is pressed, and the ball is on the ground. The {other} pounce!
    event=giveaway: |
      The {team} reach for a Big Play and drop what they were holding. Fumble!
    event=takeaway: |
      {defender} goes for the ball instead of the man, and rips it free!
    rain: |
      That wet ball was bound to get away from someone. The {other} recover.
    snow: |
      Numb hands, loose ball! The {other} dig it out of the snow.
  stopped:
    always: |
      Out of downs! The {other} take over at {spot}.
      That was the last try, and it was not enough. The drive is over.
    run: |
      {defender} stops {runner} short on {down}. What a stand!
      The {team} roll the dice on {down} and lose the ball.
      The defense holds, and comes off the field dancing.
    incomplete: |
      The throw on {down} hits the ground, and the drive goes with it.
    sacked: |
      Sacked on {down}! {defender} ends the drive personally.
    pass gain: |
      {receiver} gets {yards}, but on {down} he needed more.
    late behind: |
      Stopped, with {clock} to play. The {team} are running out of chances.
    hail_mary: |
      A Hail Mary on the last down, and it falls to earth.
  kick_fumble:
    always: |
      {returner} coughs it up on the return, and the {team} have it back!
      {coverer} jars it loose! The kicking team recovers at {spot}.
      A gift! {returner} fumbles, and {coverer} does not need asking twice.
