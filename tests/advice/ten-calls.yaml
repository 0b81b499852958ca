description: Ten calls and ten guesses, with run and pass switched off
extends: classic
downs: 6
field_length: 150

calls:
  run: {used_by: nobody}
  pass: {used_by: nobody}
  dive: {kind: run, description: 'Up the {middle}.'}
  sweep: {kind: run}
  counter: {kind: run}
  draw: {kind: run}
  quarterback_sneak: {kind: run, used_by: player}
  screen: {kind: pass}
  slant: {kind: pass}
  curl_and_go_route: {kind: pass}

guesses:
  run: {used_by: nobody}
  pass: {used_by: nobody}
  blitz: {covers: [dive, sweep]}
  zone: {covers: [sweep, counter, quarterback_sneak]}
  man: {covers: [counter, draw, screen, curl_and_go_route]}
  stack_the_box: {covers: [draw, quarterback_sneak]}
  prevent: {covers: [quarterback_sneak, screen, curl_and_go_route]}
  spy: {covers: [screen, slant, dive, counter]}
  contain: {covers: [slant, curl_and_go_route]}
  cover_two_robber_shell: {covers: [curl_and_go_route, dive, counter]}

offense:
  dive: {start: 1, per_match: 4}
  sweep: {start: 0, per_match: 4}
  counter: {start: -1, per_match: 4}
  draw: {start: -2, per_match: 5}
  quarterback_sneak: {start: -3, per_match: 5}
  screen: {start: -4, per_match: 5}
  slant: {start: -5, per_match: 6}
  curl_and_go_route: {start: -6, per_match: 6}

defense:
  right_guess:
    dive: {start: 12, per_match: -3}
    sweep: {start: 13, per_match: -3}
    counter: {start: 14, per_match: -3}
    draw: {start: 15, per_match: -3}
    screen: {start: 17, per_match: -3}
    slant: {start: 18, per_match: -3}
    curl_and_go_route: {start: 19, per_match: -3}
  wrong_guess:
    dive: {start: 20, per_match: -3}
    sweep: {start: 21, per_match: -3}
    counter: {start: 22, per_match: -3}
    draw: {start: 23, per_match: -3}
    screen: {start: 25, per_match: -3}
    slant: {start: 26, per_match: -3}
    curl_and_go_route: {start: 27, per_match: -3}
