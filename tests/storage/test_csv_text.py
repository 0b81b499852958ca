import csv
import io

import pytest

from gridiron.storage.csv_text import as_cell, as_csv

FORMULAS = ["=A1", "+1", "-1+A1", "@SUM(1)", "  =1", "\tx", "\rx", "\n=1", "\xa0+1", "＝1", '=",']


def read(text):
    return next(csv.reader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("formula", FORMULAS)
def test_a_formula_becomes_text(formula):
    assert read(as_csv([[formula]])) == read(as_cell(formula)) == [f"'{formula}"]


def test_numbers_stay_numbers_and_other_text_stays_as_it_is():
    assert read(as_csv([[-1, -0.5, None, "a=b", 'x, "y"']])) == ["-1", "-0.5", "", "a=b", 'x, "y"']
    assert read(as_cell('x, "y"')) == ['x, "y"']
