"""Winning opens teams and ranks, and nothing else does."""

from gridiron.gauntlet.files import built_in_content
from gridiron.gauntlet.keeping.records import Records
from gridiron.gauntlet.keeping.unlocks import locks, opened_by
from tests.gauntlet.keeping.runs import ended, with_giants

CONTENT = built_in_content()
TEAMS, RANKS = list(CONTENT.teams.values()), list(CONTENT.ranks.values())


def counting(*runs):
    records = Records()
    for saved in runs:
        records.note(saved)
    return records.first_attempts


def open_after(*runs):
    locked = locks(CONTENT, counting(*runs))
    return [part for part in (*TEAMS, *RANKS) if part not in locked]


def test_a_newcomer_has_one_team_and_one_rank_and_is_told_how_to_open_the_next():
    assert open_after() == [TEAMS[0], RANKS[0]]
    assert locks(CONTENT, [])[TEAMS[1]] == f"Win a run with the {TEAMS[0].name}"


def test_no_number_of_lost_runs_opens_anything():
    assert open_after(*(ended(seed, won=False) for seed in range(20))) == [TEAMS[0], RANKS[0]]


def test_a_win_opens_the_next_team_and_rank_and_the_same_win_again_opens_nothing():
    first, second = ended(1), ended(2)
    assert opened_by(first.notes.id, CONTENT, counting(first)) == [TEAMS[1], RANKS[1]]
    assert open_after(first, second) == [*TEAMS[:2], *RANKS[:2]]


def test_a_win_on_deals_that_were_played_before_opens_nothing():
    assert open_after(ended(1, won=False), ended(1)) == [TEAMS[0], RANKS[0]]


def test_a_win_at_a_friends_higher_rank_opens_every_rank_up_to_the_next():
    assert open_after(ended(1, rank=RANKS[2].id)) == [*TEAMS[:2], *RANKS[:4]]


def test_a_users_own_team_is_open_from_the_start():
    content = with_giants()
    assert content.teams["giants"] not in locks(content, [])
