"""The rules of a run, with games won and lost on paper."""

from itertools import chain

import pytest

from gridiron.errors import InputError
from gridiron.gauntlet.files import built_in_content
from gridiron.gauntlet.run import Run, Status
from tests.gauntlet.keeping.runs import after_wins, first_pick


def new(seed=1, team=None, rank=None):
    return Run.new(built_in_content(), seed, team, rank)


def offers_of(run):
    while run.status != Status.WON:
        if run.status == Status.CHOOSING:
            yield run, run.offer()
            run = run.take(*first_pick(run))
        run = run.scored(7, 0)


def test_a_tie_uses_the_rematch_which_has_new_deals_and_a_second_loss_ends_the_run():
    tied = new().scored(17, 17)
    assert (tied.status, tied.stage, tied.rematches) == (Status.PLAYING, 0, 0)
    assert tied.game_seed != new().game_seed
    assert tied.scored(0, 3).status == Status.LOST


def test_one_loss_ends_a_run_at_the_top_rank():
    assert new(rank=[*built_in_content().ranks][-1]).scored(0, 3).status == Status.LOST


@pytest.mark.parametrize("team", built_in_content().teams)
def test_every_offer_is_full_and_no_reward_is_offered_twice(team):
    for seed in range(20):
        offers = [offer for _, offer in offers_of(new(seed, team))]
        assert {len(offer) for offer in offers} == {3}
        assert len(set(chain(*offers))) == 3 * len(offers)


def test_an_offer_leads_with_the_build_that_the_team_has_most_of():
    team = next(it for it in built_in_content().teams.values() if it.build)
    for seed in range(20):
        assert new(seed, team.id).scored(7, 0).offer()[0].build == team.build


def test_a_full_roster_must_drop_a_star_to_take_another():
    run, reward = next(
        (run, reward)
        for seed in range(9)
        for run, offer in offers_of(new(seed))
        for reward in offer
        if reward.kind == "star" and run.must_drop(reward.id)
    )
    with pytest.raises(InputError, match="Every place for a star is taken"):
        run.take(reward.id)
    leaving, *staying = run.holding("star")
    assert run.take(reward.id, leaving.id).holding("star") == [*staying, reward]


def test_only_what_is_on_offer_can_be_taken_and_only_once():
    run = new().scored(7, 0)
    other = next(it for it in run.content.rewards.values() if it not in run.offer())
    with pytest.raises(InputError, match="is not on offer"):
        run.take(other.id)
    with pytest.raises(InputError, match="has a game to play"):
        run.take(run.offer()[0].id).take(run.offer()[1].id)


def test_rests_add_up_to_a_head_start_on_the_next_boss_alone():
    def lead(run):
        ours, theirs = run.rules().engine.start.score
        return ours - theirs

    first = new().scored(7, 0).rest()
    at_boss, unrested = first.scored(7, 0).rest(), after_wins(new(), 2)
    assert lead(first) == lead(after_wins(new(), 1))
    assert lead(at_boss) == lead(unrested) + 2 * first.content.rest_points
    assert at_boss.scored(0, 7).head_start == at_boss.head_start
    assert at_boss.scored(7, 0).head_start == 0


def test_a_run_has_three_different_bosses_at_every_third_stage():
    bosses = [new().boss_at(stage) for stage in range(9)]
    assert [boss is not None for boss in bosses] == [False, False, True] * 3
    assert len(set(bosses) - {None}) == 3


def test_a_stage_s_yards_are_in_its_tables_and_fire_no_perk():
    run = new()
    stage, base, rules = run.content.stages[0], run.content.base.engine, run.rules().engine
    ours = run.content.teams[run.team].perks
    assert {it.name for it in rules.perks.each} == {*(it.name for it in base.perks.each), *ours}
    for usual, moved in zip(base.playbook.calls, rules.playbook.calls, strict=True):
        assert moved.offense.yards[2] == usual.offense.yards[2] + stage.offense_yards
        assert moved.wrong_guess.yards[2] == usual.wrong_guess.yards[2] - stage.defense_yards


def test_a_run_comes_back_from_its_values():
    run = after_wins(new().scored(0, 7).scored(7, 0).rest(), 8)
    assert Run.from_values(run.content, run.to_values()) == run
