"""Matches a table's headers, or an object's keys, to fields."""

import re
from collections.abc import Collection, Mapping, Sequence

from panout.errors import InvalidInput
from panout.i18n import msg
from panout.intake.spelling import fold, shown

_HEADER_NOTE = re.compile(r"[(（][^()（）]*[)）]")
_LONGEST_HEADER = 200
_WIDEST_HEADER = 2_000


class Columns:
    def __init__(self, headers: Mapping[str, str], chosen: Mapping[str, str]) -> None:
        """`headers` gives each folded spelling's field, and `chosen` a field's own header."""
        self._chosen = chosen
        self._fields = {fold(header): field for field, header in chosen.items()}
        for header, field in headers.items():
            self._fields.setdefault(header, field)
        self._ranks = {header: rank for rank, header in enumerate(self._fields)}

    def key(self, cell: object) -> str:
        header = str(cell)[:_LONGEST_HEADER]
        key = fold(header)
        return key if key in self._fields else fold(_HEADER_NOTE.sub("", header))

    def recognised(self, cells: Sequence[object]) -> int:
        """How many fields this row would name if it were the header."""
        keys = (self.key(cell) for cell in cells[:_WIDEST_HEADER] if cell != "")
        return len({self._fields[key] for key in keys if key in self._fields})

    def fields(self, header: Sequence[object]) -> list[tuple[int, str]]:
        """Each useful column's position and field, preferred columns first."""
        keys = [self.key(cell) for cell in header[:_WIDEST_HEADER]]
        known = sorted((self._ranks[key], at) for at, key in enumerate(keys) if key in self._ranks)
        return [(at, self._fields[keys[at]]) for _, at in known]

    def dates_and_times(self, header: Sequence[str]) -> list[tuple[int, int]]:
        """The positions of columns that go together, as `Date` and `Time` do."""
        places = {self.key(header[at]): at for at, _ in self.fields(header)}
        twins = {
            at: key.replace("date", "time").replace("日期", "时间") for key, at in places.items()
        }
        return [(at, places[twin]) for at, twin in twins.items() if places.get(twin, at) != at]

    def check(self, header: Sequence[str], required: Collection[str], given: set[str]) -> None:
        """`given` are the fields that the table has, or that need no column."""
        found = self.fields(header)
        if not found:
            raise InvalidInput(
                msg("No header row found. Add one that names {items}.", items=list(required))
            )
        seen = set()
        for at, _ in found:
            if (spelling := fold(header[at])) in seen:
                raise InvalidInput(
                    msg("Two columns are headed {header}. Remove one.", header=shown(header[at]))
                )
            seen.add(spelling)
        for field, wanted in self._chosen.items():
            if fold(wanted) not in map(self.key, header):
                raise InvalidInput(
                    msg(
                        "No column is headed {wanted}, given for {field}.",
                        wanted=shown(wanted),
                        field=field,
                    )
                )
        if missing := [field for field in required if field not in given]:
            names = ", ".join(shown(cell) for cell in header[:20] if cell)
            raise InvalidInput(
                msg(
                    "No column for {items}. The header has {names}.",
                    items=list(missing),
                    names=names,
                )
            )
