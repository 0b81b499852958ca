# The bosses. Each bends one rule, and a run shows its three from the start.
format: 1
bosses:
  the_wall:
    name: The Wall
    text: Nobody has run on them since the stadium was built.
    perks:
      the_wall:
        when: {at: deal, side: offense, kind: run}
        then: {slots: -2}
  the_flak_battery:
    name: The Flak Battery
    text: What goes up comes down in their hands.
    perks:
      flak:
        when: {at: deal, side: offense, kind: pass}
        then: {turnover_odds: 0.15}
  the_fog:
    name: The Fog
    text: It rolls in after the first snap, until you cannot see your own feet.
    perks:
      the_fog:
        when: {at: deal, down: 2}
        then: {slots: -1, preview: -5}
  the_surveyor:
    name: The Surveyor
    text: He has moved the sticks, and their drives never end.
    rules: {first_down: 12}
    perks:
      the_surveyor:
        when: {at: deal, side: defense, down: 1}
        then: {yards: -2}
  the_short_fuse:
    name: The Short Fuse
    text: There is no third down, for them or for you.
    rules: {downs: 2}
    perks:
      the_short_fuse:
        when: {at: deal, side: defense, down: 2}
        then: {yards: -8}
  the_sheriff:
    name: The Sheriff
    text: There will be nothing wild in this town.
    perks:
      the_sheriff:
        when: {at: deal, down: [1, 2]}
        then: {deck_wilds: -4}
  the_taxman:
    name: The Taxman
    text: The rich cards pay.
    perks:
      the_taxman:
        when: {at: match, rank: [J, Q, K]}
        then: {yards: -1}
  the_saboteur:
    name: The Saboteur
    text: Someone has been at the deck, and the chains break in the middle.
    deck: {remove: [7], add: [2S, 4H, 10D, QC]}
  the_spy:
    name: The Spy
    text: Show them a play twice, and they are waiting.
    perks:
      the_spy:
        when: {at: deal, side: offense, previous: same_call}
        then: {slots: -2}
  the_tripwire:
    name: The Tripwire
    text: The longer you run, the harder you fall.
    perks:
      the_tripwire:
        when: {at: chain, length: {least: 5}}
        then: {yards: -3}
  the_hoarder:
    name: The Hoarder
    text: Every heart that you leave on the table is theirs.
    perks:
      the_hoarder:
        when: {at: whistle, side: offense, suit: hearts}
        then: {yards: -2}
  the_juggernaut:
    name: The Juggernaut
    text: Once they are moving, they do not stop.
    perks:
      the_juggernaut:
        when: {at: deal, side: defense, previous: first_down}
        then: {slots: -2, yards: -4}
  the_stickler:
    name: The Stickler
    text: When it matters most, he wants red on black and black on red.
    perks:
      the_stickler:
        when: {at: deal, down: 3}
        then: {match: {colours: opposite}}
