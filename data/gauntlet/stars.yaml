# The stars. A star's id is its nickname, which the window shows as its first perk fires.
# Every person is fictional.
format: 1
rewards:
  bulldozer:
    kind: star
    name: Odo Brannock
    position: RB
    number: 34
    build: ground
    text: He does not go around people.
    perks:
      bulldozer:
        when: {at: match, side: offense, kind: run, suit: clubs}
        then: {yards: 3}
  lead_blocker:
    kind: star
    name: Hob Garrity
    position: FB
    number: 44
    build: ground
    text: Follow the dent in the line.
    perks:
      lead_blocker:
        when: {at: deal, side: offense, kind: run, down: 1}
        then: {slots: 1}
  workhorse:
    kind: star
    name: Emeka Stroud
    position: RB
    number: 28
    build: ground
    text: He gets stronger with every carry.
    perks:
      workhorse:
        when: {at: deal, side: offense, kind: run, previous: run}
        then: {slots: 1, times: 2.5}
  pulling_guard:
    kind: star
    name: Tuck Molloway
    position: OL
    number: 66
    build: ground
    text: Three hundred pounds, and around the corner first.
    perks:
      pulling_guard:
        when: {at: chain, side: offense, kind: run, suit: clubs}
        then: {cards: 3}
  anvil:
    kind: star
    name: Gus Okonkwo-Pike
    position: DL
    number: 97
    build: ground
    text: Things hit him and stop.
    perks:
      anvil:
        when: {at: match, side: defense, kind: run, suit: clubs}
        then: {yards: 2}
  road_grader:
    kind: star
    name: Walt Szabo
    position: OL
    number: 78
    build: ground
    text: He lays a road, and he lays it in black.
    perks:
      road_grader:
        when: {at: chain, side: offense, kind: run, suit: clubs, length: {least: 3}, suits: {most: 2}}
        then: {times: 1.6}
  gunslinger:
    kind: star
    name: Cass Delacorte
    position: QB
    number: 9
    build: air
    text: He has never seen a covered receiver.
    perks:
      gunslinger:
        when: {at: match, side: offense, kind: pass, suit: hearts}
        then: {yards: 3}
  play_faker:
    kind: star
    name: Ansel Quill
    position: QB
    number: 12
    build: air
    text: Even the cameras follow the running back.
    perks:
      play_faker:
        when: {at: deal, side: offense, kind: pass, covered: false, down: 1}
        then: {slots: 1, times: 1.3}
  burner:
    kind: star
    name: Jet Amadou
    position: WR
    number: 81
    build: air
    text: If he is even, he is leaving.
    perks:
      burner:
        when: {at: deal, side: offense, call: deep_shot}
        then: {slots: 2}
  sure_hands:
    kind: star
    name: Milo Tarrant
    position: TE
    number: 87
    build: air
    text: Covered is only an opinion.
    perks:
      sure_hands:
        when: {at: deal, side: offense, kind: pass, covered: true}
        then: {slots: 1, deck_wilds: 1}
  red_shadow:
    kind: star
    name: Rafe Okafor
    position: CB
    number: 24
    build: air
    text: He runs the route better than the receiver.
    perks:
      red_shadow:
        when: {at: chain, side: defense, kind: pass, suit: hearts, length: {least: 4}}
        then: {yards: 4}
  open_field:
    kind: star
    name: Teo Vasquine
    position: WR
    number: 17
    build: air
    text: The catch is only the start.
    perks:
      open_field:
        when: {at: whistle, side: offense, kind: pass, gain: {least: 15}}
        then: {times: 1.7}
  long_strider:
    kind: star
    name: Idris Fennimore
    position: WR
    number: 88
    build: chains
    text: It takes him ten yards to get going.
    perks:
      long_strider:
        when: {at: chain, side: offense, length: {least: 5}}
        then: {times: 1.6}
  pursuit:
    kind: star
    name: Knox Abernathy
    position: LB
    number: 52
    build: chains
    text: He has never given up on a play.
    perks:
      pursuit:
        when: {at: chain, side: defense, length: {least: 5}}
        then: {yards: 3}
  hurdler:
    kind: star
    name: Wren Castellan
    position: RB
    number: 21
    build: chains
    text: A gap is something to jump.
    perks:
      hurdler:
        when: {at: deal, side: offense, kind: run, covered: true}
        then: {match: {more_ranks: [2]}}
  second_wind:
    kind: star
    name: Bo Lindqvist
    position: RB
    number: 30
    build: chains
    text: Just when you think he is down.
    perks:
      second_wind:
        when: {at: chain, length: {least: 5}}
        then: {wilds: 1, cards: 1}
  metronome:
    kind: star
    name: Otis Penhallow
    position: OL
    number: 61
    text: One, two, three, four. He never misses the beat.
    perks:
      metronome:
        when: {at: chain, side: offense, length: 4}
        then: {matches: 2}
  marathon_man:
    kind: star
    name: Abel Kiprono-Hale
    position: TE
    number: 83
    build: chains
    text: He is still going when the others have sat down.
    perks:
      marathon_man:
        when: {at: whistle, side: offense, matches: {least: 8}}
        then: {times: 2}
  pickpocket:
    kind: star
    name: Sly Marchetti
    position: CB
    number: 23
    build: takeaways
    text: Quarterbacks check their wallets.
    perks:
      pickpocket:
        when: {at: whistle, side: defense, kind: pass, gain: {most: 3}}
        then: {turnover_odds: 0.45}
  punch_out:
    kind: star
    name: Dex Harrowgate
    position: LB
    number: 55
    build: takeaways
    text: He tackles the ball. The runner is optional.
    perks:
      punch_out:
        when: {at: match, side: defense, suit: spades}
        then: {turnover_odds: 0.03}
  centre_fielder:
    kind: star
    name: Lio Nakamura-Bell
    position: S
    number: 20
    build: takeaways
    text: Wherever the ball comes down, he is waiting.
    perks:
      centre_fielder:
        when: {at: deal, side: defense, guess: zone, covered: true}
        then: {slots: 1, turnover_odds: 0.1}
  sack_artist:
    kind: star
    name: Vic Thundercliff
    position: DL
    number: 99
    build: takeaways
    text: He signs his work.
    perks:
      sack_artist:
        when: {at: deal, side: defense, guess: blitz, covered: true}
        then: {slots: 1}
  quick_strike:
    kind: star
    name: Ronan Achebe
    position: QB
    number: 4
    build: takeaways
    text: He wants the end zone before they find their helmets.
    perks:
      quick_strike:
        when: {at: deal, side: offense, previous: turnover}
        then: {wilds: 1, times: 2}
      hot_start:
        when: {at: deal, side: offense, previous: kick}
        then: {cards: 1}
  tip_drill:
    kind: star
    name: Paz Wintergreen
    position: S
    number: 31
    build: takeaways
    text: Whatever is left in the air is his.
    perks:
      tip_drill:
        when: {at: whistle, side: defense, kind: pass, suit: spades}
        then: {turnover_odds: 0.04}
  field_general:
    kind: star
    name: Augustin Rook
    position: QB
    number: 1
    build: court
    text: He expects to be obeyed.
    perks:
      field_general:
        when: {at: match, side: offense, rank: [J, Q, K]}
        then: {yards: 2}
  palace_guard:
    kind: star
    name: Magnus Oyelaran
    position: LB
    number: 58
    build: court
    text: Nobody gets in without an invitation.
    perks:
      palace_guard:
        when: {at: match, side: defense, rank: Q, length: {least: 3}}
        then: {yards: 3}
  ace_in_the_hole:
    kind: star
    name: Nico Sarazen
    position: WR
    number: 11
    build: court
    text: Quiet all day, until he is not.
    perks:
      ace_in_the_hole:
        when: {at: chain, side: offense, rank: A}
        then: {matches: 2, cards: 1}
  kingmaker:
    kind: star
    name: Barnaby Holt
    position: OL
    number: 70
    build: court
    text: Every great back had one of him.
    perks:
      kingmaker:
        when: {at: chain, side: offense, rank: K, length: {least: 4}}
        then: {times: 2}
  decoy:
    kind: star
    name: Felix Dunmarrow
    position: WR
    number: 84
    build: court
    text: He draws a crowd, and never gets the ball.
    perks:
      decoy:
        when: {at: whistle, side: offense, rank: [J, Q, K]}
        then: {yards: 2}
  riverboat:
    kind: star
    name: Lucky Beaumont
    position: QB
    number: 7
    build: wild
    text: He has never once thrown it away.
    perks:
      riverboat:
        when: {at: chain, side: offense, suit: diamonds}
        then: {card_odds: 0.15}
  magician:
    kind: star
    name: Zan Everhart
    position: RB
    number: 13
    build: wild
    text: Now you see him.
    perks:
      magician:
        when: {at: match, rank: wild}
        then: {yards: 4}
  freelancer:
    kind: star
    name: Kit Ravenscar
    position: S
    number: 36
    build: wild
    text: He ignores the call, and makes up for it.
    perks:
      freelancer:
        when: {at: deal, side: defense, covered: false}
        then: {deck_wilds: 2}
  escape_artist:
    kind: star
    name: Remo Calloway
    position: QB
    number: 3
    build: wild
    text: The pocket collapses, and the fun begins.
    perks:
      escape_artist:
        when: {at: deal, side: offense, previous: no_gain}
        then: {wilds: 2, cards: 1}
  closer:
    kind: star
    name: Dutch Ironwood
    position: DL
    number: 91
    build: wild
    text: Third down is his office.
    perks:
      closer:
        when: {at: deal, side: defense, down: 3}
        then: {wilds: 1, cards: 1}
  professor:
    kind: star
    name: Elias Thorne-Abara
    position: QB
    number: 16
    build: film
    text: He knows your defense better than you do.
    perks:
      professor:
        when: {at: chain, side: offense, covered: false, length: {least: 5}}
        then: {times: 2}
  mind_reader:
    kind: star
    name: Juno Kessler
    position: LB
    number: 50
    build: film
    text: He calls out your play before you run it.
    perks:
      mind_reader:
        when: {at: deal, side: defense, covered: true, previous: covered}
        then: {times: 1.5}
  chameleon:
    kind: star
    name: Sasha Verlaine
    position: TE
    number: 85
    build: film
    text: He never lines up in the same place twice.
    perks:
      chameleon:
        when: {at: deal, side: offense, previous: other_call}
        then: {slots: 2}
  eraser:
    kind: star
    name: Cormac Adeyemi
    position: S
    number: 27
    build: film
    text: Guess wrong twice running, and he cleans it up.
    perks:
      eraser:
        when: {at: deal, side: defense, covered: false, previous: open}
        then: {wilds: 1, match: {more_ranks: [0]}}
  scout:
    kind: star
    name: Pim Halloran
    position: WR
    number: 80
    build: film
    text: One small step, and he has seen all that he needs.
    perks:
      scout:
        when: {at: chain, side: offense, length: 2}
        then: {cards: 2, preview: 2}
  tailor:
    kind: star
    name: Silas Merriweather
    position: TE
    number: 89
    text: Everything he wears has to match.
    perks:
      tailor:
        when: {at: chain, length: {least: 4}, suits: {most: 2}}
        then: {yards: 3}
  rainbow:
    kind: star
    name: Iggy Solano
    position: WR
    number: 19
    text: A little of everything, and all of it fast.
    perks:
      rainbow:
        when: {at: chain, suits: 4}
        then: {yards: 6}
  short_stuff:
    kind: star
    name: Pip Underhill
    position: RB
    number: 22
    text: They cannot tackle what they cannot find.
    perks:
      short_stuff:
        when: {at: chain, side: offense, length: 3}
        then: {yards: 3}
  comeback_kid:
    kind: star
    name: Jory Lazarus
    position: QB
    number: 10
    text: He is bored until he is losing.
    perks:
      comeback_kid:
        when: {at: deal, side: offense, lead: {most: -3}, down: 2}
        then: {wilds: 1, cards: 1}
  brick_wall:
    kind: star
    name: Moses Tuiasoa
    position: DL
    number: 75
    text: The field gets short, and he gets wide.
    perks:
      brick_wall:
        when: {at: deal, side: defense, yards_to_goal: {most: 12}}
        then: {slots: 1}
