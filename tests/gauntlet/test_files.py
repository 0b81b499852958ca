"""The built-in content, and files of the user's own."""

import pytest

from gridiron.errors import InputError
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.files import built_in_content, load_content, user_folder, with_users_file
from gridiron.gauntlet.run import Run
from gridiron.gauntlet.words import describe, rest_words, situation_words

STAR = """\
rewards:
  jeweller:
    kind: star
    name: Opal Whitlock
    position: WR
    number: 82
    build: air
    perks:
      jeweller:
        when: {at: match, side: offense, suit: diamonds}
        then: {yards: 2}
"""
PLAY = """\
rewards:
  wheel:
    kind: play
    name: Wheel
    play: {kind: pass, covered_by: zone, yards: {start: -4, per_match: 4}}
"""
DECK = "rewards:\n  bare:\n    kind: deck\n    name: Bare\n    deck: {remove: [red, clubs]}\n"
BOSS = "bosses:\n  miser:\n    name: Miser\n    rules:\n      first_down: 25\n"


def saved(text, name="mine.yaml"):
    user_folder().mkdir(parents=True, exist_ok=True)
    (user_folder() / name).write_text(text, encoding="utf-8")
    return user_folder() / name


def test_the_built_in_content_passes_the_checks_that_a_user_s_must():
    content = built_in_content()
    assert Content.from_values(content.to_values()).fingerprint == content.fingerprint
    assert len(content.rewards) >= 60 and len(content.bosses) >= 10
    assert len(content.teams) >= 5 and len(content.ranks) >= 5


def test_a_user_s_star_is_described_and_comes_up_in_offers():
    saved(STAR)
    content = load_content()
    star = content.rewards["jeweller"]
    assert describe(content, star) == ["On offense, for each diamond matched: +2 yards."]
    assert any(star in Run.new(content, seed).scored(7, 0).offer() for seed in range(200))


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "told"),
    [
        (STAR, "yards:", "yard:", 11, "Did you mean yards?"),
        (STAR, "build: air", "build: aire", 7, "Did you mean air?"),
        (STAR, "    number: 82\n", "", 3, "a star needs `number`"),
        (STAR, "      jeweller:", "      flush:", 9, "is another perk's name"),
        (STAR, "side: offense", "call: slnat", 10, "slant"),
        (PLAY, "zone", "zoen", 5, "Did you mean zone?"),
        (PLAY, "wheel", "dive", 2, "a call that every team has"),
        (DECK, "", "", 5, "must leave at least 16 cards"),
        (BOSS, "first_down: 25", "field_length: 60", 5, "is not for a boss to change"),
        (BOSS, "first_down: 25", "first_down: -1", 5, "first_down"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(text, old, new, line, told):
    with pytest.raises(InputError) as refusal:
        with_users_file(built_in_content(), saved(text.replace(old, new)))
    assert f"mine.yaml:{line}: " in str(refusal.value) and told in str(refusal.value)


def test_a_faulty_file_is_left_out_and_the_others_count():
    saved(STAR.replace("WR", "XX"), "a.yaml")
    saved(PLAY, "b.yaml")
    saved(PLAY, "c.yaml")
    content = load_content()
    assert content.rewards.keys() - built_in_content().rewards.keys() == {"wheel"}
    position, twice = content.problems
    assert "a.yaml:5: " in position and "c.yaml:2: rewards.wheel is already taken" in twice


def test_no_built_in_perk_is_announced_at_every_deal():
    for part in built_in_content().parts:
        for name, perk in part.perks.items():
            assert perk.when.at != "deal" or perk.when.model_fields_set - {"at", "side"}, name


def test_a_rest_is_told_as_the_score_at_which_the_boss_would_start():
    content = built_in_content()
    run = Run.new(content, 1).scored(7, 0).rest().scored(7, 0)
    before, after = (situation_words(it.rules()).split(" with")[0] for it in (run, run.rest()))
    told = rest_words(content, 2, run.boss_at(2), run.head_start)
    assert told.endswith(f"{run.boss_at(2).name} {after.lower()} instead of {before.lower()}.")
