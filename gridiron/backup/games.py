"""Merging results, replays, reviews and saves, each of which knows its game by the game's id."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from gridiron.backup.archive import File
from gridiron.backup.merge import Merge
from gridiron.match import results, review_summaries, save_file
from gridiron.match.game_store import REPLAY_NAMES, REPLAYS_KEPT
from gridiron.match.results import GameResult, Outcome
from gridiron.storage.json_values import DamageError, encode
from gridiron.story.terms import counted

RESULTS = "results/[0-9]*.json"
REPLAYS = f"replays/{REPLAY_NAMES}"
SAVES = "saves/game-*.json"
# Of two results of one game, the one that got further stands. Any finish is 2.
PROGRESS = {Outcome.PLAYING: 0, Outcome.ABANDONED: 1}


def merge_games(merge: Merge) -> None:
    """If a game ended in both places, its replay and review go with the result that stands."""
    merge.clear_damage(RESULTS, results.FORMAT)
    merge.clear_damage(REPLAYS, save_file.FORMAT)
    theirs_stand, ours_stand = _merge_results(merge)
    _merge_replays(merge, theirs_stand, ours_stand)
    for name in merge.named("reviews/*.json"):
        # It is worked out again from the replay.
        if _game_of(name) in theirs_stand:
            merge.remove(name)
    for name, file, _ in merge.take("reviews/*.json", review_summaries.FORMAT):
        game = _game_of(name)
        if game in theirs_stand or not (name in merge.ours or game in ours_stand):
            merge.put(name, file)
    _merge_saves(merge)


def _game_of(name: str) -> str:
    return name.removesuffix(".json")[-16:]


def _result(stored: dict[str, Any] | None) -> GameResult | None:
    try:
        return None if stored is None else results.decoded(stored)
    except DamageError:
        return None


def _merge_results(merge: Merge) -> tuple[set[str], set[str]]:
    """Return the games whose imported result replaces ours, and those whose ending here stands."""
    theirs_stand, ours_stand, seeds = set[str](), set[str](), set[str]()
    for name, file, stored in merge.take(RESULTS, results.FORMAT):
        ours, theirs = _result(merge.read(name, results.FORMAT)), _result(stored)
        # The statistics read no file of such a name.
        aside = name.replace("/", "/other-", 1)
        if ours is None or theirs is None:
            merge.keep(name, file, aside)
        elif replace(theirs, attempt=ours.attempt) != ours:
            further = PROGRESS.get(theirs.outcome, 2) > PROGRESS.get(ours.outcome, 2)
            (theirs_stand if further else ours_stand).add(_game_of(name))
            other = merge.ours[name] if further else file
            if further:
                merge.put(name, file)
            if ours.ended and theirs.ended and not merge.copy_of(aside, other):
                kept = merge.set_aside(aside, other)
                which = "The finished one" if further else "The ending here"
                merge.notes.append(
                    f"{ours.fixture} ended differently in the two places. {which} counts, "
                    f"and the other is kept as {kept}."
                )
        if name in merge.changes:
            seeds.add(name.partition("-")[0])
    _number_attempts(merge, seeds)
    return theirs_stand, ours_stand


def _number_attempts(merge: Merge, seeds: set[str]) -> None:
    """The same deals, such as a daily game's, may have had a first attempt in each place."""
    names = defaultdict(list)
    for name in merge.named(RESULTS):
        names[name.partition("-")[0]].append(name)
    demoted = 0
    for rivals in (names[seed] for seed in seeds if len(names[seed]) > 1):
        read = {name: it for name in rivals if (it := _result(merge.read(name, results.FORMAT)))}
        attempt = 0
        for name, result in sorted(read.items(), key=lambda it: (it[1].attempt, it[1].when)):
            attempt = max(attempt + 1, result.attempt)
            if attempt != result.attempt:
                demoted += result.attempt == 1
                text = results.FORMAT.text(encode(replace(result, attempt=attempt)))
                merge.put(name, File(text.encode(), merge.merged[name].time), gain=False)
    if demoted:
        merge.notes.append(
            "Some deals were played in both places, and only the first attempt counts. "
            f"That leaves {counted(demoted, 'game')} as practice."
        )


def _merge_replays(merge: Merge, theirs_stand: set[str], ours_stand: set[str]) -> None:
    ours = {_game_of(name): name for name in merge.named(REPLAYS)}
    for name, file, _ in merge.take(REPLAYS, save_file.FORMAT):
        game = _game_of(name)
        if game in theirs_stand and game in ours:
            merge.remove(ours[game])
            merge.set_aside(f"replays/other-{game}.json", merge.ours[ours[game]])
            merge.put(name, file)
        elif game in ours_stand or game in ours:
            merge.set_aside(f"replays/other-{game}.json", file)
        else:
            merge.put(name, file)
    if len(merge.named(REPLAYS)) > max(REPLAYS_KEPT, len(ours)):
        merge.notes.append(
            f"After your next game, only the latest {REPLAYS_KEPT} replays will be kept, as usual."
        )


def _history(stored: dict[str, Any] | None) -> list[object]:
    """A game's id and then its events. It is empty for a save that makes no sense."""
    match stored:
        case {"marks": {"id": str(game)}, "events": [*events]}:
            return [game, *events]
    return []


def _leads_to(earlier: list[object], later: list[object]) -> bool:
    return bool(earlier) and later[: len(earlier)] == earlier


def _merge_saves(merge: Merge) -> None:
    """A save is dropped only if another save or a replay holds all of it, or its game is over."""
    saves = {name: _history(merge.read(name, save_file.FORMAT)) for name in merge.named(SAVES)}
    replays = {_game_of(name): name for name in merge.named(REPLAYS)}
    results_of = {_game_of(name): name for name in merge.named(RESULTS)}

    def is_spent(history: list[object]) -> bool:
        game = str(history[0]) if history else ""
        result = _result(merge.read(results_of.get(game, ""), results.FORMAT))
        if game not in replays:
            return result is not None and result.ended
        return _leads_to(history, _history(merge.read(replays[game], save_file.FORMAT)))

    for name, history in list(saves.items()):
        if history and replays.get(str(history[0])) in merge.changes and is_spent(history):
            merge.remove(name)
            del saves[name]
    for name, file, stored in merge.take(SAVES, save_file.FORMAT):
        history = _history(stored)
        held = merge.copy_of(name, file) or any(_leads_to(history, it) for it in saves.values())
        if held or is_spent(history):
            continue
        behind = next((ours for ours, it in saves.items() if _leads_to(it, history)), None)
        place = behind or merge.free_slot(name, "saves/game.json")
        merge.put(place, file)
        saves[place] = history
    if len(saves) > 1 and saves.keys() & merge.changes.keys():
        merge.notes.append(
            f"You now have {len(saves)} games in progress. The latest is offered first, "
            "and the next one when you start Gridiron after that has ended."
        )
