import pygame

from gridiron.ui.kit.box import Box
from gridiron.ui.kit.tables import Choice, Column, Row, ScrollTable, TableLine, TablePosition


def five_of_twenty(place, opened=None):
    lines = [TableLine([str(number)]) for number in range(20)]
    box, columns = Box(0, 0, 300, 46 + 5 * 36), [Column("Number")]
    return ScrollTable(
        name="table", box=box, columns=columns, lines=lines, place=place, open=opened
    )


def test_the_chosen_row_stays_in_view_and_enter_opens_it():
    opened = []
    table = five_of_twenty(TablePosition(), opened.append)
    for key in (pygame.K_PAGEDOWN, pygame.K_DOWN, pygame.K_RETURN):
        assert table.steer(key)
    assert opened == [6]
    assert list(table.places()) == [2, 3, 4, 5, 6]


def test_a_click_opens_the_row_that_the_wheel_brought_into_view():
    opened = []
    table = five_of_twenty(TablePosition(), opened.append)
    top = table.places()[0].centre
    table.scroll(-100)
    table.click(top)
    assert opened == [15]


def test_an_arrow_at_the_end_is_left_to_move_the_focus():
    table = five_of_twenty(TablePosition(first=99))
    assert not table.steer(pygame.K_DOWN)
    assert table.steer(pygame.K_UP)


def test_the_last_page_of_a_list_is_a_full_one():
    rows = [Row(str(at)) for at in range(5)]
    choice = Choice(name="list", box=Box(0, 0, 300, 290), rows=rows, chosen=4, choose=print)
    assert list(choice.places()) == [1, 2, 3, 4]
