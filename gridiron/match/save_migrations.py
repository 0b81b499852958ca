"""The steps from each older format of a save to the next.

Every value is spelled out here, so that no later change to the engine can alter an old game. A
damaged part is passed over: reading it then says where the fault is, and a replay needs no state.
"""

from contextlib import suppress
from typing import Any

from gridiron.storage.json_files import NONSENSE

Record = dict[str, Any]

NUMBERS = {"run": 0, "pass": 1}
PLAYBOOK, CARDS, WILDS, QUARTERS, CERTAIN = 10, 64, range(52, 56), 4, 10_000
BOOST = "previous live fired yards card_odds turnover_odds matching slots deck_wilds preview"
NO_BOOST = {
    **dict.fromkeys([*BOOST.split(), "free_cards", "free_wilds", "longest"], 0),
    "times": CERTAIN,
}
NEW_IN_EVENTS: dict[str, Record] = {
    "dealt": {"perks": []},
    "matched": {"perks": []},
    "card_added": {"free": False},
    "play_ended": {"perks": [], "all_perks": []},
}


def open_mechanics(stored: Record) -> None:
    """Format 1 had a run and a pass, four downs on 100 yards, sudden death and no perks."""
    warning = 120
    with suppress(*NONSENSE):
        warning = int(stored["rules"]["values"]["clock"]["warning_seconds"])
    with suppress(*NONSENSE):
        for event in stored["events"]:
            with suppress(*NONSENSE):
                _open_event(event, warning)
    for step in (_open_teams, _open_view, _open_choice, _open_cards):
        with suppress(*NONSENSE):
            step(stored["state"])


def _open_event(event: Record, warning: int) -> None:
    after = event["after"]
    after |= {"downs": 4, "field_length": 100, "clockless": False}
    event |= NEW_IN_EVENTS.get(event["kind"], {})
    overtime, level = after["period"] > QUARTERS, after["score"][0] == after["score"][1]
    after["sudden_death"] = overtime and level
    if event["kind"] == "play_ended":
        event["wins"] = overtime and not level
    if event["kind"] == "two_minute_warning":
        event["seconds"] = warning
    if play := event.get("play"):
        _open_play(play)
        for choice in ("call", "guess"):
            play[f"{choice}_name"] = play[choice] if play[choice] in NUMBERS else ""


def _open_play(play: Record) -> None:
    call, guess = NUMBERS.get(play["call"], -1), NUMBERS.get(play["guess"], -1)
    play |= {"covered": call == guess >= 0, "call_number": call, "guess_number": guess}
    play |= {"bonus": 0, "shift": 0, "call_name": "", "guess_name": ""}


def _open_teams(state: Record) -> None:
    """The CPU's guess beats the same call, and its call beats the other guess."""
    for team in state["visible"]["teams"]:
        team["had_turn"] = True
        for name, order in (("calls", ("runs", "passes")), ("guesses", ("passes", "runs"))):
            team[name]["beaten"] = _padded([team[name].pop(key) for key in order], PLAYBOOK)


def _open_view(state: Record) -> None:
    view = state["visible"]
    view |= {"clockless": False, "chains_left": -1, "boost": dict(NO_BOOST)}
    passes = view.pop("pass_odds")
    view["cpu_odds"] = _padded([CERTAIN - passes, passes], PLAYBOOK)
    _open_play(view["play"])


def _open_choice(state: Record) -> None:
    state |= {"call_number": NUMBERS.get(state["call"], -1), "signal_slot": 0}
    state["guess_number"] = NUMBERS.get(state.pop("guess"), -1)


def _open_cards(state: Record) -> None:
    hand, deck = state["visible"]["hand"], state["deck"]
    hidden = deck["cards"][: hand["left"] - hand["shown"]]
    hand["wilds"] = sum(wild in hidden or hand["seen"] >> wild & 1 for wild in WILDS)
    hand["slot_of"] += [0] * (CARDS - 60)
    deck["cards"] += [0] * (CARDS - 60)


def _padded(numbers: list[int], length: int) -> list[int]:
    return numbers + [0] * (length - len(numbers))
