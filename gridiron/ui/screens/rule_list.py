"""The rule sets in the order in which the window offers them."""

from gridiron.rules import Listing, list_rules

# These come first, from the simplest rules onward. Any others keep their order.
FIRST_RULES = ("classic", "arena", "pro-short", "pro", "college", "canadian", "legacy")


def rules_on_offer() -> list[Listing]:
    places = {name: at for at, name in enumerate(FIRST_RULES)}
    return sorted(list_rules(), key=lambda listing: places.get(listing.name, len(places)))
