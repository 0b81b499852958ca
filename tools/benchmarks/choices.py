"""The cases of the benchmarks that have several, as the command line names them."""

from enum import StrEnum, auto


class Advice(StrEnum):
    CALIBRATION = auto()
    COACH = auto()
    REVIEWS = auto()
    SPEED = auto()
    TAILORING = auto()


class Task(StrEnum):
    DIFFICULTY = auto()
    RECOVERY = auto()
    LADDER = auto()
    FAR = auto()
    REAL = auto()
    SPARE = auto()
    PLATEAU = auto()
    CONFLICT = auto()
    EVOLUTION = auto()
