"""The settings that say what ratings, home field and weather do."""

from gridiron.engine.matchup import HIGHEST_RATING
from gridiron.rules.fields import Odds
from gridiron.storage.yaml.sections import Section, about, within

MAX_KICK_CHANGE = 50


class RatingEffectsSchema(Section):
    slot_odds: Odds = about("For each point of advantage, the odds of one more slot on a snap.")
    wild_odds: Odds = about("For each point of advantage, the odds of one more wild in the deck.")
    card_odds: Odds = about("What each point of advantage adds to Big Play's odds of a card.")
    kick_yards: Odds = about("The yards that each point of special teams adds to a kick.")
    home_points: int = within(0, HIGHEST_RATING, "What home field adds to each rating.")


class ConditionsSchema(Section):
    run: int = within(-HIGHEST_RATING, HIGHEST_RATING, "Points added to both run offenses.")
    pass_: int = within(
        -HIGHEST_RATING, HIGHEST_RATING, "Points added to both pass offenses.", alias="pass"
    )
    kick_yards: int = within(-MAX_KICK_CHANGE, MAX_KICK_CHANGE, "Yards added to every kick.")


class WeatherSchema(Section):
    rain: ConditionsSchema = about("What rain does.")
    snow: ConditionsSchema = about("What snow does.")
    wind: ConditionsSchema = about("What a strong wind does.")
