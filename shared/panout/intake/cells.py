"""Cleaners: each takes a cell and gives its field's value, None if empty, or a ValueError.

A list or an object, which cannot be remembered, may give a TypeError.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from panout.i18n import msg, worded
from panout.intake.options import ReadOptions
from panout.intake.spelling import TICKS, fold, shown
from panout.intake.times import is_bare_date, parse_day, parse_moment

Cleaner = Callable[[Any], object]

_NOTHING = frozenset(
    {"", "-", "—", "null", "NULL", "None", "N/A", "n/a", "#N/A", "NaN", "\\N", "無"}
)


def text(cell: object) -> str | None:
    if isinstance(cell, str):
        return cell.strip() or None
    if isinstance(cell, dict | list | bool):
        raise ValueError(msg("expected text, not {cell}", cell=shown(cell)))
    # A spreadsheet keeps the id 41 as the number 41.0.
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def prose(cell: object) -> str | None:
    """Line ends depend on what saved the file, and must not make it another record."""
    value = text(cell)
    return value.replace("\r\n", "\n").replace("\r", "\n") if value and "\r" in value else value


def optional(clean: Callable[[str], object] = str) -> Cleaner:
    """For short values that repeat down a column, which are cleaned once."""

    @lru_cache(maxsize=4096, typed=True)
    def cleaner(cell: Any) -> object:
        value = text(cell)
        return None if value is None or value in _NOTHING else clean(value)

    return cleaner


def moment(options: ReadOptions) -> Cleaner:
    zone, order = options.zone, options.date_order
    return optional(lambda value: parse_moment(value, zone, order).astimezone(UTC))


class When(NamedTuple):
    """A time, or for a bare date the first and last seconds of its day."""

    first: datetime
    last: datetime


def when(options: ReadOptions) -> Cleaner:
    def clean(value: str) -> When:
        start = parse_moment(value, options.zone, options.date_order)
        end = start + timedelta(days=1, seconds=-1) if is_bare_date(value) else start
        return When(start.astimezone(UTC), end.astimezone(UTC))

    return optional(clean)


def or_tick(clean: Cleaner) -> Cleaner:
    """Gives True or False for a checkbox, however it was typed, and otherwise what `clean` does."""

    def cleaner(cell: Any) -> object:
        mark = str(cell).strip().rstrip("\ufe0f").casefold()
        return TICKS[mark] if mark in TICKS else clean(cell)

    return cleaner


def day(options: ReadOptions) -> Cleaner:
    """Of a range, as Notion writes it, the end."""
    return optional(
        lambda value: parse_day(value.rpartition("→")[2].strip(), options.zone, options.date_order)
    )


def one_of(spellings: Mapping[str, str]) -> Cleaner:
    def clean(value: str) -> str:
        if (meaning := spellings.get(fold(value))) is None:
            choices = ", ".join(dict.fromkeys(spellings.values()))
            raise ValueError(
                msg("{value} is not one of {choices}", value=shown(value), choices=choices)
            )
        return meaning

    return optional(clean)


def keyword(value: str, spellings: Mapping[str, str]) -> str:
    """A known spelling's meaning, or else the value in snake case."""
    plain = unicodedata.normalize("NFKC", value).lower()
    return spellings.get(fold(value)) or re.sub(r"[\s-]+", "_", plain)


def named(
    names: Mapping[str, str], unnamed: Collection[str] = (), *, known_only: bool = False
) -> Cleaner:
    """Turns a name into its id. Anything else is an id already or, with `known_only`, nobody."""
    ids_by_name = defaultdict(list)
    for id_, name in names.items():
        ids_by_name[_name_key(name)].append(id_)
    known = {*names, *unnamed}
    alike = {_name_key(id_): [id_] for id_ in sorted(unnamed)}

    def clean(value: str) -> str | None:
        key = _name_key(value)
        ids = [value] if value in known else ids_by_name.get(key) or alike.get(key)
        if not ids:
            return None if known_only else value
        if len(ids) > 1:
            raise ValueError(
                msg(
                    "{value} names {items}; use the id",
                    value=shown(value),
                    items=worded(" and ".join(sorted(ids)), "{items}", items=sorted(ids)),
                )
            )
        return ids[0]

    return optional(clean)


def _name_key(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def probability(value: str) -> float:
    plain = unicodedata.normalize("NFKC", value).replace(",", ".")
    try:
        number = round(float(plain[:-1]) / 100, 12) if plain.endswith("%") else float(plain)
    except ValueError:
        number = -1
    if not 0 <= number <= 1:
        raise ValueError(
            msg("{value} is not a probability; write it like 0.7 or 70%", value=shown(value))
        )
    return number


def tags(cell: object) -> tuple[str, ...] | None:
    """From a list, or from text with commas. Order and repeats mean nothing."""
    written = (text(each) or "" for each in (cell if isinstance(cell, list | tuple) else [cell]))
    found = {tag.strip().lstrip("#") for each in written for tag in re.split(r"[,;，；、\n]", each)}
    return tuple(sorted(found - _NOTHING)) or None
