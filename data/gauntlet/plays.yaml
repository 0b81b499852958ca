# The new plays. Each adds a call that only the player has.
format: 1
rewards:
  power:
    kind: play
    name: Power
    build: ground
    text: Everyone knows it is coming. Clubs clear the way.
    play: {kind: run, covered_by: stack, chains: 2, open_slots: 7, covered_slots: 7, yards: {start: -4, per_match: 2}}
    perks:
      downhill:
        when: {at: match, side: offense, call: power, suit: clubs}
        then: {yards: 2}
  draw:
    kind: play
    name: Draw
    build: ground
    text: A run in a pass's clothing. Only a zone stays home for it.
    play: {kind: run, covered_by: zone, chains: 2, open_slots: 7, covered_slots: 5, yards: {start: 1, per_match: 3}}
  post:
    kind: play
    name: Post
    build: air
    text: Two chains to get behind the safety. Five matches, or nothing.
    play: {kind: pass, covered_by: blitz, chains: 2, open_slots: 7, covered_slots: 6, yards: [-4, -2, 0, 0, 0, 20, 23, 26, 29, 32, 35, 38, 41]}
  fade:
    kind: play
    name: Fade
    build: air
    text: One high ball to the corner, where the red cards live.
    play: {kind: pass, covered_by: zone, chains: 1, open_slots: 8, covered_slots: 7, yards: {start: 1, per_match: 2}}
    perks:
      high_point:
        when: {at: match, side: offense, call: fade, suit: red}
        then: {yards: 3}
  hook_and_ladder:
    kind: play
    name: Hook and Ladder
    build: chains
    text: One enormous hand, and one chain through all of it.
    play: {kind: pass, covered_by: [zone, blitz], chains: 1, open_slots: 10, covered_slots: 9, yards: {start: -6, per_match: 4}}
  option:
    kind: play
    name: Option
    build: chains
    text: Keep it or pitch it, four times over, from a narrow hand.
    play: {kind: run, covered_by: stack, chains: 4, open_slots: 6, covered_slots: 5, yards: {start: -4, per_match: 2}}
  wildcat:
    kind: play
    name: Wildcat
    build: court
    text: Snap it straight to royalty.
    play: {kind: run, covered_by: stack, chains: 2, open_slots: 7, covered_slots: 6, yards: {start: -4, per_match: 2}}
    perks:
      direct_snap:
        when: {at: match, side: offense, call: wildcat, rank: [J, Q, K]}
        then: {yards: 4}
  flea_flicker:
    kind: play
    name: Flea Flicker
    build: wild
    text: It starts with a wild, and now and then it ends on the ground.
    play: {kind: pass, covered_by: blitz, chains: 1, open_slots: 7, covered_slots: 5, turnover_odds: 0.04, yards: {start: -4, per_match: 5}}
    perks:
      pitch_back:
        when: {at: deal, side: offense, call: flea_flicker}
        then: {wilds: 1}
  scramble:
    kind: play
    name: Scramble
    build: wild
    text: There is no plan. Press Big Play, and press it again.
    play: {kind: run, covered_by: zone, chains: 2, open_slots: 6, covered_slots: 5, yards: {start: -3, per_match: 3}}
    perks:
      broken_play:
        when: {at: deal, side: offense, call: scramble}
        then: {card_odds: 0.5}
  reverse:
    kind: play
    name: Reverse
    build: film
    text: Huge if they bite, and a disaster if they blitz.
    play: {kind: run, covered_by: blitz, chains: 2, open_slots: 9, covered_slots: 4, yards: {start: 1, per_match: 3}}
  mesh:
    kind: play
    name: Mesh
    build: film
    text: Receivers cross, and somebody loses his man.
    play: {kind: pass, covered_by: zone, chains: 2, open_slots: 7, covered_slots: 6, yards: {start: -3, per_match: 3}}
    perks:
      crossers:
        when: {at: deal, side: offense, call: mesh}
        then: {match: {colours: same, more_ranks: [2]}}
