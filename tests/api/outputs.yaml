# Written by `python -m tests.api.outputs`.
json:
  simulate: [rules, difficulty, player, games, seed, team, opponent, site, weather, cpu_vs_cpu, metrics,
    down_distance, playbook, warnings, run]
  simulate.metrics: [win_rate, points, player_points, cpu_points, points_sd, player_points_sd, cpu_points_sd,
    snaps_per_game, player_snaps_per_game, cpu_snaps_per_game, turnovers_per_game, player_turnovers_per_game,
    cpu_turnovers_per_game, penalties_per_game, player_penalties_per_game, cpu_penalties_per_game,
    lead_changes, player_lead_changes, cpu_lead_changes, close_game_rate, player_close_game_rate,
    cpu_close_game_rate, yards_per_run, player_yards_per_run, cpu_yards_per_run, yards_per_pass, player_yards_per_pass,
    cpu_yards_per_pass, third_down_rate, player_third_down_rate, cpu_third_down_rate, down_distance_spread,
    player_down_distance_spread, cpu_down_distance_spread, touchdown_rate, player_touchdown_rate,
    cpu_touchdown_rate, stop_rate, player_stop_rate, cpu_stop_rate, punts_per_game, player_punts_per_game,
    cpu_punts_per_game, yards_per_punt, player_yards_per_punt, cpu_yards_per_punt, field_goals_per_game,
    player_field_goals_per_game, cpu_field_goals_per_game, field_goal_rate, player_field_goal_rate,
    cpu_field_goal_rate, two_point_rate, player_two_point_rate, cpu_two_point_rate, extra_point_rate,
    player_extra_point_rate, cpu_extra_point_rate, rouges_per_game, player_rouges_per_game, cpu_rouges_per_game,
    matches_per_play, player_matches_per_play, cpu_matches_per_play, big_plays_per_game, player_big_plays_per_game,
    cpu_big_plays_per_game, read_rate, player_read_rate, cpu_read_rate, overtime_rate, guess_share,
    guess_overlap, clicks_per_game, minutes, forced_share, idle_share]
  simulate.metrics.*: [value, low, high]
  simulate.down_distance: [offense, down, distance, snaps]
  simulate.playbook: [team, choice, name, plays, share, yards_per_play, covered_rate, turnover_rate]
  simulate.run: [seconds, compile_seconds, jobs, actions]
  compare: [a, b, difference, verdicts, settings, findings]
  compare.a: [rules, difficulty, player, games, seed, team, opponent, site, weather, cpu_vs_cpu, metrics,
    down_distance, playbook, warnings, run]
  compare.b: [rules, difficulty, player, games, seed, team, opponent, site, weather, cpu_vs_cpu, metrics,
    down_distance, playbook, warnings, run]
  compare.difference.*: [value, low, high]
  compare.settings.*: [a, b]
  sweep: [points]
  sweep.points: [set, rules, difficulty, player, games, seed, team, opponent, site, weather, cpu_vs_cpu,
    metrics, down_distance, playbook, warnings, run]
  sensitivity: [rules, difficulty, player, games, seed, team, opponent, site, weather, metric, baseline,
    settings, left_out, games_played, run]
  sensitivity.baseline: [value, low, high]
  sensitivity.settings: [key, kind, before, after, step, games, effect, verdict]
  sensitivity.settings.effect: [value, low, high]
  sensitivity.left_out: [key, reason]
  sensitivity.run: [compile_seconds, jobs, seconds]
  audit: [rules, difficulty, player, games, seed, team, opponent, site, weather, cpu_vs_cpu, choices,
    usage, covered, metrics, skilled, best, gain, changes, habits, findings, warnings, run]
  audit.choices: [calls, guesses, cards, big_play, fourth_down]
  audit.choices.calls: [value, low, high]
  audit.choices.guesses: [value, low, high]
  audit.choices.cards: [value, low, high]
  audit.choices.big_play: [value, low, high]
  audit.choices.fourth_down: [value, low, high]
  audit.usage: [calls, guesses]
  audit.usage.calls: [run, pass]
  audit.usage.guesses: [run, pass]
  audit.covered: [calls, guesses]
  audit.covered.calls: [run, pass]
  audit.covered.guesses: [run, pass]
  audit.metrics.*: [value, low, high]
  audit.skilled: [value, low, high]
  audit.best: [value, low, high]
  audit.gain: [value, low, high]
  audit.habits: [kind, says, gain]
  audit.habits.gain: [value, low, high]
  audit.run: [seconds, jobs, games]
  gauntlet simulate: [player, draft, rank, runs, seed, completion_rate, stages, rewards, rest, pairs,
    bosses, teams, builds, clicks, run]
  gauntlet simulate.completion_rate: [value, low, high]
  gauntlet simulate.stages: [name, value, low, high, games, passed]
  gauntlet simulate.rewards: [name, kind, build, effect, taken]
  gauntlet simulate.rewards.effect: [value, low, high]
  gauntlet simulate.rest: [value, low, high]
  gauntlet simulate.pairs: [names, effect, synergy]
  gauntlet simulate.pairs.effect: [value, low, high]
  gauntlet simulate.bosses: [name, value, low, high]
  gauntlet simulate.teams: [name, value, low, high]
  gauntlet simulate.builds: [name, value, low, high, keys_held]
  gauntlet simulate.clicks: [completed_run, most]
  gauntlet simulate.run: [seconds, jobs, trial_games]
  tune: [rules, difficulty, ladder, player, seed, met, interrupted, games, check, settings, goals,
    hollow, trade_off, run, out]
  tune.check: [games, seed]
  tune.settings.*: [before, after]
  tune.goals.*: [value, low, high, met, games, metric, player, minus, aim, at_least, at_most]
  tune.run: [seconds, jobs]
  reference: [games, snaps, first_down, downs, metrics, down_distance, notes, distance_from_nfl]
  reference.metrics.*: [value, low, high]
  reference.down_distance: [down, distance, snaps]
  rules list: [rules]
  rules list.rules: [name, description, difficulties, path, built_in, problem]
  teams show: [team, point_worth]
  teams show.point_worth: [slot_odds, wild_odds, card_odds, yards]
  teams show.point_worth.yards: [run_offense, run_defense, pass_offense, pass_defense, special_teams]
  league show: [name, rules, difficulty, seed, team, season, week, phase, seasons]
  league show.seasons: [season, champion, runner_up, standings]
  league show.seasons.standings: [team, conference, wins, losses, ties, points_for, points_against,
    rank, tiebreaker, place, reached, ratings]
  league show.seasons.standings.ratings: [run_offense, pass_offense, run_defense, pass_defense, special_teams]
csv:
  audit_choices.csv: [choice, value, low, high]
  audit_strategy.csv: [finding, kind, says, value, low, high]
  box_scores.csv: [game, season, week, team, opponent, points, allowed, line, deficit, total_yards,
    turnovers, first_downs, passing_yards, interceptions, fumbles_lost, possession_seconds, rushes,
    rushing_yards, sacked, sacked_yards, penalties, penalty_yards, punts, punt_yards, completions,
    passes, third_downs_made, third_downs, fourth_downs_made, fourth_downs, field_goals_made, field_goals,
    extra_points_made, extra_points, rouges]
  cards.csv: [season, team, rating, title, cost, gain, bust_odds, gained]
  champions.csv: [season, champion, runner_up]
  gauntlet_bosses.csv: [boss, games, value, low, high]
  gauntlet_builds.csv: [build, runs, keys_held, value, low, high]
  gauntlet_pairs.csv: [first, second, synergy, value, low, high]
  gauntlet_rewards.csv: [reward, kind, build, taken, value, low, high]
  gauntlet_stages.csv: [stage, games, passed, value, low, high]
  gauntlet_teams.csv: [team, runs, value, low, high]
  games.csv: [game, season, week, round, home, away, weather, home_points, away_points, winner, overtime,
    played_by]
  plays.csv: [game_id, play_id, home_team, away_team, drive, qtr, game_seconds_remaining, half_seconds_remaining,
    posteam, defteam, down, ydstogo, yardline_100, posteam_timeouts_remaining, defteam_timeouts_remaining,
    score_differential, play_type, yards_gained, complete_pass, sack, touchdown, td_team, safety,
    interception, fumble_lost, penalty, field_goal_result, kick_distance, two_point_attempt, two_point_conv_result,
    total_home_score, total_away_score, desc, guess, matches, big_plays, event, call, bonus_yards,
    covered, pass, rush, first_down, quarter_seconds_remaining, posteam_score, defteam_score, extra_point_result,
    penalty_team, penalty_yards]
  bots.csv: [rules, difficulty, bot, games, win_rate, low, high]
  calls.csv: [rules, difficulty, offense, call, guess, covered, yards, turnovers, plays]
  comebacks.csv: [rules, difficulty, team, deficit, wins]
  deals.csv: [rules, difficulty, offense, dead, deals]
  decided_in.csv: [rules, difficulty, period, games]
  down_distance.csv: [rules, difficulty, offense, down, distance, snaps]
  drives.csv: [rules, difficulty, offense, result, drives]
  gains.csv: [rules, difficulty, offense, guess, gain, plays]
  lead_changes.csv: [rules, difficulty, lead_changes, games]
  margins.csv: [rules, difficulty, margin, games]
  matches.csv: [rules, difficulty, offense, call, guess, matches, plays]
  metrics.csv: [rules, difficulty, metric, value, low, high]
  playbook.csv: [rules, difficulty, team, choice, name, plays, share, yards_per_play, covered_rate,
    turnover_rate]
  points.csv: [rules, difficulty, team, points, games]
  second_downs.csv: [rules, difficulty, offense, guess, distance, snaps]
  warnings.csv: [rules, difficulty, warning, headline, detail, advice]
  sensitivity.csv: [rules, difficulty, metric, key, kind, before, after, step, games, effect, low,
    high, verdict]
  sensitivity_left_out.csv: [rules, difficulty, key, reason]
  standings.csv: [season, team, conference, wins, losses, ties, points_for, points_against, rank,
    tiebreaker, place, reached, run_offense, pass_offense, run_defense, pass_defense, special_teams]
  stars.csv: [season, team, star, position, number, talent, age, rating, points, cost, retired]
  tuning_effects.csv: [difficulty, setting, step, goal, value, low, high]
  tuning_goals.csv: [difficulty, goal, target, before, value, low, high, met]
  tuning_settings.csv: [difficulty, setting, matches, before, after]
  tuning_trade_off.csv: [difficulty, point, goal, value, low, high]
