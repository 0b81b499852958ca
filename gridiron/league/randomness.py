"""A league's luck. Each draw is named for what it decides, so the order of draws never matters."""

from random import Random

SEED_BITS = 48


def luck(seed: int, *purpose: object) -> Random:
    return Random("/".join(map(str, (seed, *purpose))))


def seed_for(seed: int, *purpose: object) -> int:
    return luck(seed, *purpose).getrandbits(SEED_BITS)
