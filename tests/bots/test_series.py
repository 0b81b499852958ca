from random import Random

from gridiron.bots.series import expectations, plain_expectations
from gridiron.bots.snaps import Prospect


def test_a_browser_values_a_play_exactly_as_the_desktop_does():
    dice = Random(1)
    for _ in range(200):
        length = dice.choice([2, 10, 50, 110])
        gains = tuple((dice.randint(-130, 130), dice.randint(1, 50)) for _ in range(6))
        play = Prospect(((0, 3), *gains), dice.randint(-500, 9000), dice.randint(-500, 3000))
        after = tuple(dice.randint(-4000, 9000) for _ in range(length))
        question = play, after, dice.random() < 0.5, dice.randint(0, 5000)
        assert plain_expectations(*question) == expectations(*question)
