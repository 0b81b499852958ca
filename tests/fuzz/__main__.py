"""Fuzz a reader, guided by coverage: `python -m tests.fuzz saves --minutes 10`.

It needs the `fuzz` dependency group. It goes on after a find, and keeps an input for each place
that failed. Give `--again FILE` to see one fail.
"""

import argparse
import logging
import os
import resource
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import deque
from pathlib import Path
from random import Random

import atheris

MEGABYTES = 2048
SECONDS_AN_INPUT = 10
LONGEST_INPUT = 2**20
# The share of changes that libFuzzer makes itself, with no thought for the syntax.
BLIND = 0.1
# The share made to an input that was accepted. Most of libFuzzer's own are already refused, and a
# change to one of those seldom reaches the code behind the reader.
FROM_ACCEPTED = 0.5
ACCEPTED_KEPT = 200


class TooSlow(BaseException):
    """No `except Exception` in a reader can hide this."""


class Run:
    """Time is the processor's, so that a busy machine neither shortens a run nor fails an input."""

    def __init__(self, target, minutes, folder):
        self.target, self.minutes, self.folder = target, minutes, folder
        self.tried = self.accepted = self.reported = 0
        self.finds, self.slowest, self.began = set(), 0.0, time.process_time()
        self.samples, self.sound = target.samples(), deque(maxlen=ACCEPTED_KEPT)

    def mutate(self, content, longest, seed):
        dice = Random(seed)
        if dice.random() < FROM_ACCEPTED:
            content = dice.choice(dice.choice((self.samples, self.sound or self.samples)))
        if dice.random() < BLIND:
            return atheris.Mutate(content, longest)
        return self.target.mutate(content, dice)[:longest]

    def try_one(self, content):
        began = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, SECONDS_AN_INPUT)
        try:
            if self.target.accepts(content):
                self.accepted += 1
                self.sound.append(content)
        except (Exception, TooSlow) as error:
            self._found(content, error)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        self.tried += 1
        self.slowest = max(self.slowest, time.process_time() - began)
        minutes = (time.process_time() - self.began) / 60
        if minutes >= min(self.reported + 1, self.minutes):
            self.reported += 1
            self._report(minutes)
        if minutes >= self.minutes:
            shutil.rmtree(self.folder / "scratch" if self.finds else self.folder)
            os._exit(bool(self.finds))  # libFuzzer never returns.

    def _found(self, content, error):
        frame = traceback.extract_tb(error.__traceback__)[-1]
        name = f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
        if name not in self.finds:
            self.finds.add(name)
            (self.folder / name).write_bytes(content)
            print(f"Found {self.folder / name}\n{traceback.format_exc(-6)}", flush=True)

    def _report(self, minutes):
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(
            f"{self.tried:,} inputs in {minutes:.1f} CPU minutes: {self.accepted:,} accepted, "
            f"{len(self.finds)} finds. The slowest took {self.slowest:.1f} s of "
            f"{SECONDS_AN_INPUT}, and memory reached {peak} MB of {MEGABYTES}.",
            flush=True,
        )


def too_slow(*_):
    raise TooSlow


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("reader", help="a name in the TARGETS of stored.py or written.py")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--again", type=Path, metavar="FILE")
    options = parser.parse_args()

    folder = Path(tempfile.mkdtemp(prefix=f"fuzz-{options.reader}-"))
    corpus = folder / "scratch" / "corpus"
    corpus.mkdir(parents=True)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ["GRIDIRON_HOME"] = str(folder / "scratch" / "home")
    # Drawing has many branches and checks nothing, so it would only swell the corpus.
    with atheris.instrument_imports(include=["gridiron"], exclude=["gridiron.ui"]):
        from tests.fuzz.target import target_named

        target = target_named(options.reader) or parser.error(f"no reader {options.reader}")
        for number, sample in enumerate(target.samples()):
            target.use(sample)
            (corpus / f"sample-{number}").write_bytes(sample)
    if options.again:
        return target.use(options.again.read_bytes())

    logging.disable()
    resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES * 2**20,) * 2)
    signal.signal(signal.SIGPROF, too_slow)
    run = Run(target, options.minutes, folder)
    flags = {"seed": options.seed, "max_len": LONGEST_INPUT, "len_control": 0, "verbosity": 0}
    flags |= {"rss_limit_mb": MEGABYTES, "artifact_prefix": f"{folder}/", "report_slow_units": 600}
    arguments = [sys.argv[0], str(corpus), *(f"-{name}={value}" for name, value in flags.items())]
    atheris.Setup(arguments, run.try_one, custom_mutator=run.mutate)
    return atheris.Fuzz()


if __name__ == "__main__":
    main()
