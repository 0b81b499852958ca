"""Bots that practise on few deals, for the tests in which their skill does not matter."""

from dataclasses import replace

from gridiron.bots import snaps
from gridiron.bots.practice import practise
from gridiron.teams import worth

FEWER_DEALS = 30


def shorten_practice(patch):
    for module in (snaps, worth):
        patch.setattr(module, "practise", _practise_briefly)


def _practise_briefly(cards, slots, deals):
    few = max(1, deals // FEWER_DEALS)
    brief = practise(cards, slots, few)
    return replace(brief, spread=[(made, count * deals // few) for made, count in brief.spread])
