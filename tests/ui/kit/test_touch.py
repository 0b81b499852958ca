"""A finger on a phone held sideways."""

import pytest

from gridiron.ui.backend.events import Finger, Touch
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.tables import Column, ScrollTable, TableLine, TablePosition
from gridiron.ui.kit.widgets import Button
from gridiron.ui.kit.window import Window

PHONE = (844, 390)


class Phone(Screen):
    def __init__(self):
        self.now, self.shown, self.pressed = 0.0, [], []
        self.window = Window("test", PHONE, clock=lambda: self.now)
        self.window.stack.show(self)

    def widgets(self, stage):
        return self.shown

    def add(self, name, *box):
        press = lambda: self.pressed.append(name)  # noqa: E731
        self.shown.append(Button(name=name, label=name, box=Box(*box), press=press))

    def finger(self, touch, point, after=0.05):
        self.now += after
        window = self.window.canvas.window
        self.window.frame([Finger(touch, (point[0] / window.w, point[1] / window.h), PHONE[0])])

    def tap(self, point, seconds=0.1):
        self.finger(Touch.TOUCHED, point, 1)
        self.finger(Touch.LIFTED, point, seconds)


@pytest.fixture
def phone():
    phone = Phone()
    yield phone
    phone.window.close()


def test_a_near_miss_presses_the_nearer_button_and_a_far_one_nothing(phone):
    phone.add("upper", 300, 100, 200, 40)
    phone.add("lower", 300, 180, 200, 40)
    for point in ((400, 155), (400, 165), (400, 300)):
        phone.tap(point)
    assert phone.pressed == ["upper", "lower"]


def test_a_resting_finger_hovers_and_presses_nothing(phone):
    phone.add("tile", 300, 100, 200, 80)
    phone.finger(Touch.TOUCHED, (400, 140))
    assert phone.window.controls.look(phone.shown[0]).hovered
    phone.finger(Touch.LIFTED, (400, 140), after=1)
    assert not phone.window.controls.look(phone.shown[0]).hovered
    assert phone.pressed == []


def test_crowded_targets_are_magnified_and_a_second_tap_chooses(phone):
    for at in range(5):
        phone.add(f"row {at}", 300, 300 + 30 * at, 200, 30)
    phone.tap((400, 375))
    lens = phone.window.gestures.lens
    assert phone.pressed == []
    zoom = lens.box.h / lens.area.h
    assert 30 * zoom * phone.window.canvas.scale == pytest.approx(44)
    phone.tap((lens.box.cx, lens.box.cy + 30 * zoom))
    assert (phone.pressed, phone.window.gestures.lens) == (["row 3"], None)


def test_a_slide_scrolls_a_table_and_opens_no_row(phone):
    place, lines = TablePosition(), [TableLine([str(at)]) for at in range(50)]
    table = ScrollTable(
        name="table",
        box=Box(300, 100, 600, 500),
        columns=[Column("")],
        lines=lines,
        place=place,
        open=phone.pressed.append,
        row_height=60,
    )
    phone.shown.append(table)
    phone.finger(Touch.TOUCHED, (500, 500))
    phone.finger(Touch.SLID, (500, 310))
    phone.finger(Touch.LIFTED, (500, 310))
    assert (place.first, phone.pressed) == (3, [])
    phone.tap(table.places()[4].centre)
    assert phone.pressed == [4]
