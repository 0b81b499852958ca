"""What a pattern may ask for: each topic's conditions and blanks."""

from typing import NamedTuple


class Topic(NamedTuple):
    # How big the news is. The biggest story of the week leads.
    weight: int
    blanks: frozenset[str]
    conditions: frozenset[str]


def _topics(blanks: str, conditions: str, **topics: tuple[int, str, str]) -> dict[str, Topic]:
    """Topics that share some blanks and conditions. Each adds its own."""
    return {
        name: Topic(
            weight,
            frozenset(f"{blanks} {own_blanks}".split()),
            frozenset(f"{conditions} {own_conditions}".split()),
        )
        for name, (weight, own_blanks, own_conditions) in topics.items()
    }


_TEAM = "team city coach conference season passer runner receiver defender"
_OTHER = "other other_city other_coach"
_GAME = (
    f"{_TEAM} {_OTHER} record other_record score other_points margin total half "
    "rushing passing yards other_yards"
)
_PLAYED = (
    "won lost tied on_seeding home road neutral opener finale regular one_point wire_to_wire "
    "led_at_half trailed_at_half level_at_half over_by_half outgained was_outgained"
)
_RUN = "count nth"
_MARKS = "points margin rushing passing deficit"

TOPICS = {
    **_topics(
        _GAME,
        _PLAYED,
        win=(1, "", ""),
        weather=(17, "", "rain snow wind"),
        ground=(13, "", ""),
        air=(15, "", ""),
        giveaways=(11, "giveaways", ""),
        slugfest=(12, "", ""),
        close=(14, "", ""),
        late=(16, "", ""),
        shootout=(18, "", ""),
        rout=(20, "", ""),
        shutout=(26, "", ""),
        tie=(28, "", ""),
        overtime=(28, "level", ""),
        comeback=(30, "deficit", ""),
        upset=(32, "record_before other_record_before", "by_record by_ratings"),
        skid=(10, _RUN, ""),
        hex=(10, _RUN, ""),
        streak=(15, _RUN, "begun long"),
        winless=(15, _RUN, ""),
        skid_snapped=(20, _RUN, ""),
        hex_broken=(21, _RUN, ""),
        unbeaten=(22, _RUN, ""),
        streak_snapped=(27, _RUN, ""),
        first_win=(28, _RUN, ""),
        first_loss=(38, _RUN, ""),
        team_record=(16, "figure old", _MARKS),
        league_record=(60, "figure old", _MARKS),
        eliminated=(29, "", ""),
        clinched=(42, "", ""),
        top_seed=(46, "", "out_of_reach"),
        playoff_win=(70, "", "lower_seed higher_seed to_final early_round"),
        dethroned=(72, "", ""),
        title=(100, "titles nth", ""),
        first_title=(110, "", "inaugural"),
        repeat=(110, "titles", ""),
        drought_ended=(110, "years last", ""),
        dynasty=(120, "count span", "in_a_row with_gaps"),
        # These are only sentences, which open, fill out and close the report of a game.
        result=(0, "", ""),
        flow=(0, "", ""),
        yards=(0, "", ""),
        route=(0, "first second", ""),
        outlook=(0, "next", ""),
    ),
    **_topics(
        f"{_TEAM} {_OTHER} record other_record",
        "",
        leader=(19, "left", "alone shared"),
        bubble=(25, "left", ""),
        matchup=(23, "score", "final beat_them lost_to_them tied_them"),
    ),
    **_topics(
        f"{_TEAM} record",
        "",
        runner_up=(22, "nth", "again"),
        fell_short=(15, f"{_OTHER} other_record", ""),
        cellar=(8, "", ""),
        drought=(12, "years last", "never once"),
        turnaround=(16, "record_before", ""),
        collapse=(14, "record_before", ""),
        best_offense=(18, "figure old", "record no_record"),
        best_defense=(17, "figure old", "record no_record"),
    ),
    **_topics(
        f"{_TEAM} next",
        "",
        favorite=(50, f"{_OTHER} figure rating", ""),
        prospects=(30, "nth rating", ""),
        defending=(28, "nth", ""),
        hit=(26, "rating card price gain", ""),
        bust=(27, "rating card price", ""),
        improved=(24, "gain record", ""),
        declined=(18, "gain record", ""),
        opener=(12, _OTHER, ""),
        best_unit=(9, "figure rating", ""),
        gambler=(8, "", ""),
        long_shot=(10, "figure rating", ""),
    ),
}
