"""What is known about some football, and the figures that ship in data/reference."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from gridiron.data import DATA
from gridiron.storage.yaml.reading import read_document
from gridiron.tools.metrics.formulas import USUAL_DOWNS, Estimate

BUILT_IN = DATA / "reference"


@dataclass(frozen=True)
class Reference:
    # By offense, down and distance. Only our own files name the offense: `player` or `cpu`.
    snaps: dict[tuple[str | None, int, int], int]
    # The yards for a first down.
    first_down: int
    # Those that the data allows, under the simulator's names.
    metrics: dict[str, Estimate | None]
    # Runs and passes, by the yards that they gained. Kneels are runs, and spikes are passes.
    gains: dict[str, dict[int, int]]
    title: str = ""
    # None if the data does not tell games apart.
    games: int | None = None
    # What was left out, and why.
    notes: tuple[str, ...] = ()
    # In our own files, by offense, call and whether it was guessed: the yards for so many matches.
    usual_gains: dict[tuple[str, str, bool], dict[int, int]] = field(default_factory=dict)
    # The downs in a series.
    downs: int = USUAL_DOWNS
    # Drives by result, under the lower-case names of `DriveEnd`. Empty if the data cannot tell.
    drives: dict[str, int] = field(default_factory=dict)

    @property
    def down_distance(self) -> list[dict[str, int]]:
        """The snaps of both sides at each down and distance that had any."""
        pooled: Counter[tuple[int, int]] = Counter()
        for (_, down, distance), snaps in self.snaps.items():
            pooled[down, distance] += snaps
        return [
            {"down": down, "distance": distance, "snaps": snaps}
            for (down, distance), snaps in sorted(pooled.items())
        ]

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "snaps": sum(self.snaps.values()),
            "first_down": self.first_down,
            "downs": self.downs,
            "metrics": {name: found and asdict(found) for name, found in self.metrics.items()},
            "down_distance": self.down_distance,
            "notes": list(self.notes),
        }


def built_in_names() -> list[str]:
    return sorted(path.stem for path in BUILT_IN.glob("*.yaml"))


def built_in(name: str) -> Reference | None:
    """
    >>> built_in("nfl").first_down
    10
    """
    if (name := name.strip().lower()) not in built_in_names():
        return None
    data = read_document(BUILT_IN / f"{name}.yaml").data
    return Reference(
        snaps={
            (None, down, distance): snaps
            for down, counts in enumerate(data["down_distance"], 1)
            for distance, snaps in enumerate(counts, 1)
            if snaps
        },
        first_down=data["first_down"],
        metrics={metric: Estimate(value, None, None) for metric, value in data["metrics"].items()},
        gains={
            call: {yards: plays for yards, plays in enumerate(counts, data["least_gain"]) if plays}
            for call, counts in data["gains"].items()
        },
        title=data["title"],
        games=data["games"],
        drives=data["drives"],
    )
