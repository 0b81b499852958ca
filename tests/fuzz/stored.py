"""The readers of what Gridiron stores, and what is done with whatever they accept."""

from gridiron.match.match import Match
from gridiron.rules import load_rules
from tests.fuzz.mutation import mutate_text
from tests.fuzz.target import Target


def use_code(content):
    match = Match.from_code(content.decode(errors="replace"))
    match.act(match.legal_actions()[0])


TARGETS = {
    "codes": Target(use_code, lambda: [Match.new(load_rules(), 1).code.encode()], mutate_text),
}
