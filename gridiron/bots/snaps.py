"""What each call can expect against each guess, from practice deals. This is ordinary Python."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import product

from gridiron.bots.practice import PRACTICE_DEALS, Practice, practise
from gridiron.cards.faces import SUITS
from gridiron.cards.hand import MAX_PREVIEW
from gridiron.engine import perks
from gridiron.engine.card_play import matching_of, slots_for, try_target, wilds_for
from gridiron.engine.gains import call_table, final_gain, score_after, score_now
from gridiron.engine.perk_rules import Moment, When
from gridiron.engine.playbook import covers
from gridiron.engine.rules import Rules
from gridiron.engine.state import AWAY, CERTAIN, HOME, Call, Play, View

# How a hand ends: its score, the cards left, and the most cards in one chain.
Ending = tuple[tuple[int, int, int], int, int]
# Each set of perks that a snap can wake is tried on every deal. Past this many perks in all those
# sets, there are fewer deals, so that the largest rule set is still learned in seconds.
PERKS_TRIED = 200
FEWEST_DEALS = 12


@dataclass(frozen=True)
class Prospect:
    # Each gain, and how often it comes.
    gains: tuple[tuple[int, int], ...]
    # The odds of losing the ball on any play, and what is added to them when it gains nothing.
    risk: int
    stuffed_risk: int

    @property
    def mean(self) -> float:
        return sum(gain * count for gain, count in self.gains) / sum(n for _, n in self.gains)


def card_perks(rules: Rules) -> int:
    """The set of perks that could fire for one choice of chain and not for another."""
    chains = rules.cards.longest_chain > 2

    def tells_apart(when: When) -> bool:
        by_suits = when.suits.least > 0 or when.suits.most < SUITS
        return when.at != Moment.DEAL and (chains or when.by_card or by_suits)

    return sum(tells_apart(perk.when) << number for number, perk in enumerate(rules.perks.each))


class Snaps:
    """One side's snaps in a level first quarter, with no play before them."""

    def __init__(
        self, rules: Rules, own: bool, deals: int = PRACTICE_DEALS, fewest: int = FEWEST_DEALS
    ) -> None:
        self._rules, self._own = rules, own
        self._view = View(offense=HOME if own else AWAY)
        self._card_perks = card_perks(rules)
        self._prospects: dict[tuple[int, bool, int], Prospect] = {}
        self._endings: dict[tuple[Practice, int], Counter[Ending]] = {}
        share = deals * PERKS_TRIED // max(PERKS_TRIED, self._perks_to_try())
        self._deals = max(fewest, share)

    def prospect(self, down: int, goal_to_go: bool, call: int, guess: int) -> Prospect:
        self._snap(down, goal_to_go, call, guess)
        key = call, self._view.play.covered, self._view.boost.live
        if key not in self._prospects:
            self._prospects[key] = self._played()
        return self._prospects[key]

    def try_odds(self, call: int, guess: int) -> int:
        """The odds that the offense makes a two-point try."""
        self._snap(0, True, call, guess)
        target = try_target(self._view, self._rules, self._view.play.covered)
        ended = self._ended()
        reached = sum(n for (score, _, _), n in ended.items() if score[0] >= target)
        return (reached if self._own else ended.total() - reached) * CERTAIN // ended.total()

    def _perks_to_try(self) -> int:
        rules, woken = self._rules, set()
        downs = range(rules.downs + 1 if rules.perks.count else 0)
        calls, guesses = rules.playbook.call_menu, rules.playbook.guess_menu
        for snap in product(downs, (False, True), range(calls.count), range(guesses.count)):
            self._snap(*snap)
            woken.add((self._view.play.call_number, self._view.boost.live))
        return sum(live.bit_count() for _, live in woken)

    def _snap(self, down: int, goal_to_go: bool, call: int, guess: int) -> None:
        view, rules = self._view, self._rules
        series, midfield = min(rules.first_down, rules.field_length - 1), rules.field_length // 2
        view.play = Play(
            call=rules.playbook.calls[call].kind,
            covered=covers(rules.playbook, guess, call),
            call_number=call,
            guess_number=guess,
            offense=view.offense,
            period=1,
            down=down,
            distance=(series + 1) // 2 if goal_to_go or down > 1 else series,
            yards_to_goal=(series + 1) // 2 if goal_to_go else max(midfield, series),
        )
        perks.clear_boost(view.boost)
        perks.wake_perks(view, rules)
        perks.fire(view, rules, rules.perks.at_deal, 0, 0)

    def _played(self) -> Prospect:
        view, rules = self._view, self._rules
        table, gains = call_table(view, rules), Counter[int]()
        for shift, times in Counter(table.shifts[: table.shift_count] or [0]).items():
            view.play.shift = shift
            for ending, deals in self._ended().items():
                gains[final_gain(view, rules, *ending)] += deals * times
        call, odds = rules.playbook.calls[view.play.call_number], rules.turnovers
        stuffed = odds.stuffed_run_odds if call.kind == Call.RUN else odds.failed_pass_odds
        risk = call.turnover_odds + view.boost.turnover_odds
        return Prospect(tuple(sorted(gains.items())), risk, stuffed if self._own else 0)

    def _ended(self) -> Counter[Ending]:
        """How the practice deals end, once this snap's perks have scored their chains."""
        view, rules, practice = self._view, self._rules, self._practice()
        live = view.boost.live
        if (practice, live) not in self._endings:
            endings = self._endings[practice, live] = Counter()
            if live & (rules.perks.at_chain | self._card_perks):
                endings.update(self._ending(*hand) for hand in practice.hands)
            else:
                start, yards, times = score_now(view)
                for matches, deals in practice.spread:
                    endings[(start + matches, yards, times), 0, 2 if matches else 0] += deals
        return self._endings[practice, live]

    def _ending(self, chains: tuple[int, ...], held: int) -> Ending:
        view, rules, score = self._view, self._rules, score_now(self._view)
        for cards in chains:
            score = score_after(view, rules, score, cards)
        looked_at = view.boost.live & rules.perks.at_whistle & self._card_perks
        return score, held if looked_at else 0, max(map(int.bit_count, chains), default=0)

    def _practice(self) -> Practice:
        """A free card or wild at the deal is taken for one more slot."""
        view, rules, boost = self._view, self._rules, self._view.boost
        call = rules.playbook.calls[view.play.call_number]
        cards = replace(
            rules.cards,
            chains_per_play=call.chains,
            wilds=wilds_for(view, rules, view.play.call, boost.deck_wilds),
            preview=max(0, min(rules.cards.preview + boost.preview, MAX_PREVIEW)),
            matchings=[matching_of(view, rules)],
        )
        extra = boost.slots + boost.free_cards + boost.free_wilds
        slots = slots_for(view, rules, call, view.play.covered, extra)
        return practise(cards, slots, self._deals)
