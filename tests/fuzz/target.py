"""What is fuzzed: a reader, its real samples, and a way to spoil them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from random import Random

from gridiron.errors import InputError

WRITTEN = ("rules", "goals", "teams", "plays")


@dataclass(frozen=True)
class Target:
    """`use` reads the bytes and uses what it accepted. It may raise nothing but InputError."""

    use: Callable[[bytes], object]
    samples: Callable[[], list[bytes]]
    mutate: Callable[[bytes, Random], bytes]

    def accepts(self, content):
        with suppress(InputError):
            self.use(content)
            return True
        return False

    def try_briefly(self, count):
        """Use each sample, and then `count` spoiled ones. Returns how many of those it accepted."""
        dice, samples = Random(1), self.samples()
        for sample in samples:
            self.use(sample)
        return sum(self.accepts(self.mutate(dice.choice(samples), dice)) for _ in range(count))


def target_named(name):
    """Each module lists its own in `TARGETS`."""
    module = import_module(f"tests.fuzz.{'written' if name in WRITTEN else 'stored'}")
    return module.TARGETS.get(name)
