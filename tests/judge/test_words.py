"""Numbers and days, as people write them."""

from datetime import date

import pytest

from panout.rules.deadlines import day_named
from panout_scorer.readers.local.numbers import numbers_in


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("863,400 元，比上週多 1.5%", [863_400, 1.5]),
        ("3.2M and 40k, in 5 minutes", [3_200_000, 40_000, 5]),
        ("八十萬、兩百零五、十二", [800_000, 205, 12]),
        ("52 萬", [520_000]),
        ("Fewer than five, or a dozen", [5, 12]),
    ],
)
def test_numbers_are_read_in_both_languages(text, values):
    assert [value for value, _ in numbers_in(text)] == values


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("週五前", "2026-12-25"),
        ("下週三前", "2026-12-30"),
        ("下禮拜天", "2027-01-03"),
        ("by Friday", "2026-12-25"),
        ("by Monday", "2026-12-28"),
        ("next Wednesday", "2026-12-30"),
        ("12/24", "2026-12-24"),
        ("1 月 5 日前", "2027-01-05"),
        ("2027-02-01", "2027-02-01"),
        ("明天", "2026-12-23"),
        ("下週", None),
        ("下週一定會", None),
        ("13/45", None),
    ],
)
def test_a_day_is_named_relative_to_when_it_was_written(words, day):
    assert day_named(words, date(2026, 12, 22)) == (day and date.fromisoformat(day))
