"""Copying the engine's view, which is done for every choice that a user's bot makes."""

from copy import deepcopy

from gridiron.engine.copying import shallow
from gridiron.engine.matchup import Matchup
from gridiron.engine.recorder import named
from gridiron.engine.rules import Rules
from gridiron.engine.state import Call, Habit, Play, View


class ViewCopier:
    """`deepcopy` would take far longer than most bots do."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        # A matchup never changes, so one copy serves all the views of a game.
        self._latest = Matchup(), Matchup()

    def __call__(self, source: View) -> View:
        view = shallow(source)
        # Before its first play, a game in a batch still has some of the last game's.
        view.play = Play() if view.play.call == Call.NONE else named(view.play, self._rules)
        view.boost, view.cpu_odds = shallow(view.boost), view.cpu_odds[:]
        hand = view.hand = shallow(view.hand)
        hand.slots, hand.age, hand.slot_of = hand.slots[:], hand.age[:], hand.slot_of[:]
        hand.coming = hand.coming[:]
        view.teams = list(map(shallow, view.teams))
        for team in view.teams:
            team.calls, team.guesses = Habit(team.calls.beaten[:]), Habit(team.guesses.beaten[:])
        view.edges = list(map(shallow, view.edges))
        latest = self._latest
        if latest[0] is not source.matchup:
            latest = self._latest = source.matchup, deepcopy(source.matchup)
        view.matchup = latest[1]
        return view
