"""Random numbers made by hashing a counter, the same interpreted and compiled.

Every product stays below 2**63, so Python's integers and the machine's agree.
"""

MASK = 0xFFFFFFFF
# Odd, and near 2**31 over the golden ratio, so that neighbouring counters land far apart.
STRIDE = 0x4F1BBCDD


def mix(value: int) -> int:
    """Scramble 32 bits, one to one. The multipliers are from Chris Wellons's hash prospector."""
    value &= MASK
    value = (value ^ value >> 16) * 0x21F0AAAD & MASK
    value = (value ^ value >> 15) * 0x735A2D97 & MASK
    return value ^ value >> 15


def stream(key: int, counter: int) -> int:
    """Number `counter` of the sequence that `key` names."""
    return mix(key + counter * STRIDE)


def following(random: int) -> int:
    """The next 32 bits after some that are well mixed. Use their high end, as `below` does."""
    return (random ^ random >> 16) * 0x735A2D97 + STRIDE & MASK


def below(random: int, limit: int) -> int:
    """Scale 32 random bits to a number from 0 to `limit - 1`."""
    return random * limit >> 32
