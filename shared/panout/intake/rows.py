"""Turns each row of an input into a model or into problems."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from panout.errors import InvalidInput, cause_of
from panout.i18n import clauses, msg
from panout.intake.cells import Cleaner
from panout.intake.columns import Columns
from panout.intake.documents import refuse_past_row_limit
from panout.intake.options import Parsed, ReadOptions
from panout.intake.spelling import fold, shown
from panout.intake.tables import Cells, Table
from panout.intake.times import is_clock
from panout.limits import MAX_LISTED_PROBLEMS
from panout.report import RowProblem, notice

M = TypeVar("M", bound=BaseModel)
Fields = dict[str, Any]
Plan = list[tuple[int, str, Cleaner]]
"""Each useful column's position, field and cleaner, preferred columns first."""

_TOTALS = frozenset(map(fold, ("total", "subtotal", "grand total", "合計", "總計", "小計", "總數")))
_EMPTY = (None, "", 0, "0")


@dataclass(frozen=True)
class Layout(Generic[M]):
    """How to read one kind of row."""

    model: type[M]
    headers: Mapping[str, str]
    cleaners: Mapping[str, Cleaner]
    required: tuple[str, ...]
    complete: Callable[[Fields], None]
    """Fills in the fields that derive from others."""
    text: str
    computed: frozenset[str]
    """The fields that a spreadsheet's formulas fill in before anyone has written the `text`."""
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """For a field, the required one that derives from it."""


class RowReader(Generic[M]):
    """Gathers rows in `parsed`."""

    def __init__(self, layout: Layout[M], options: ReadOptions) -> None:
        self.parsed: Parsed[M] = Parsed()
        self._layout = layout
        self._most_rows = options.max_rows
        self._validate = layout.model.__pydantic_validator__.validate_python
        if unknown := options.columns.keys() - layout.cleaners.keys():
            raise InvalidInput(
                msg(
                    "The column mapping names {unknown}, which is not a field. The fields are {items}.",
                    unknown=shown(min(unknown)),
                    items=list(layout.cleaners),
                )
            )
        self.columns = Columns(layout.headers, options.columns)
        self._defaults: Fields = {}
        self.inherit(options.defaults)

    def inherit(self, shared: Mapping[str, object]) -> None:
        """Gives these fields to every row that leaves them empty."""
        for name, cell in shared.items():
            if name not in self._layout.cleaners:
                raise InvalidInput(
                    msg("{name} is not a field, so it can have no default.", name=shown(name))
                )
            try:
                if cell is not None and (value := self._layout.cleaners[name](cell)) is not None:
                    self._defaults[name] = value
            except (ValueError, TypeError) as error:
                raise InvalidInput(
                    msg("{name}: {error}.", name=name, error=_fault(error, cell))
                ) from None

    def read_table(self, table: Table) -> None:
        layout, plan = self._layout, self._plan(table.header)
        present = {name for _, name, _ in plan}
        derived = {layout.stand_ins[name] for name in present if name in layout.stand_ins}
        self.columns.check(table.header, layout.required, {*present, *derived, *self._defaults})
        header, width = list(table.header), len(table.header)
        pairs = self.columns.dates_and_times(table.header)
        written = [at for at, name, _ in plan if name not in layout.computed]
        spare: list[tuple[int, dict[str, str]]] = []
        for number, line in table.lines():
            if isinstance(line, InvalidInput):
                self.reject(number, None, str(line))
            elif len(line) > width and any(str(cell).strip() for cell in line[width:]):
                self.reject(
                    number, None, msg("more cells than headers; quote text that has a comma")
                )
            elif line != header and any(line):
                cells = [*line, *[None] * (width - len(line))]
                _join(cells, pairs)
                faults = self._read_row(number, cells, plan, may_be_blank=True)
                if faults and layout.text in present and all(cells[at] in _EMPTY for at in written):
                    if not _is_total(cells):
                        spare.append((number, faults))
                    continue
                for earlier, its_faults in spare:
                    self._reject_once(earlier, its_faults)
                spare = []
                if faults and not _is_total(cells):
                    is_stray = sum(cell not in _EMPTY for cell in cells) == 1
                    (self._reject_once if is_stray else self._reject_each)(number, faults)
        if len(spare) == 1:
            self._reject_once(*spare[0])
        elif spare:
            rows = msg("rows {first} to {last}", first=spare[0][0], last=spare[-1][0])
            self.parsed.warnings.append(
                notice(msg("{rows} hold only ids or dates, and were skipped", rows=rows))
            )

    def read_objects(self, items: Iterable[tuple[int, object]]) -> None:
        plans: dict[tuple[object, ...], Plan] = {}
        for number, item in items:
            if isinstance(item, dict):
                keys = tuple(item)
                if (plan := plans.get(keys)) is None:
                    plan = plans[keys] = self._plan(keys)
                faults = self._read_row(number, tuple(item.values()), plan, may_be_blank=False)
                self._reject_each(number, faults)
            elif isinstance(item, InvalidInput):
                self.reject(number, None, str(item))
            else:
                self.reject(
                    number,
                    None,
                    msg("expected an object with fields, not {item}", item=shown(item)),
                )

    def read_list(self, items: Sequence[object]) -> None:
        refuse_past_row_limit(len(items), self._most_rows)
        self.read_objects(enumerate(items, 1))

    def reject(self, row: int, field: str | None, message: str) -> None:
        self.parsed.errors.append(RowProblem(row=row, field=field, message=message))

    def _reject_each(self, row: int, faults: Mapping[str, str]) -> None:
        for name, message in faults.items():
            self.reject(row, name, message)
            if len(self.parsed.errors) > MAX_LISTED_PROBLEMS:
                break  # No more are listed, and one is enough to count the row.

    def _reject_once(self, row: int, faults: Mapping[str, str]) -> None:
        """For a row that is hardly one, such as a section's title."""
        self.reject(row, next(iter(faults)), clauses(list(faults.values())))

    def _plan(self, header: Sequence[object]) -> Plan:
        return [(at, name, self._layout.cleaners[name]) for at, name in self.columns.fields(header)]

    def _read_row(
        self, number: int, cells: Cells, plan: Plan, *, may_be_blank: bool
    ) -> dict[str, str]:
        """Keeps the row, or returns its faults by field."""
        fields: Fields = {}
        faults: dict[str, str] = {}
        for at, name, clean in plan:
            if (cell := cells[at]) is not None and name not in fields:
                try:
                    if (value := clean(cell)) is not None:
                        fields[name] = value
                except (ValueError, TypeError) as error:
                    faults.setdefault(self._layout.stand_ins.get(name, name), _fault(error, cell))
        if may_be_blank and not any(fields.values()) and not faults:
            return {}
        if self._defaults:
            fields = self._defaults | fields
        self._layout.complete(fields)
        try:
            item = self._validate(fields)
        except ValidationError as error:
            for detail in error.errors(include_url=False, include_input=False):
                faults.setdefault(str(detail["loc"][0]), _explain(detail))
        if not faults:
            self.parsed.items.append(item)
            self.parsed.rows.append(number)
        return faults


def _join(cells: list[object], pairs: Iterable[tuple[int, int]]) -> None:
    for day, clock in pairs:
        if cells[day] and is_clock(cells[clock]):
            cells[day] = cells[clock] = f"{cells[day]} {cells[clock]}"


def _is_total(cells: Cells) -> bool:
    first = next((cell for cell in cells if cell), "")
    return fold(str(first)[:20]) in _TOTALS


def _fault(error: ValueError | TypeError, cell: object) -> str:
    return (
        str(error)
        if isinstance(error, ValueError)
        else msg("expected text, not {cell}", cell=shown(cell))
    )


def _explain(detail: ErrorDetails) -> str:
    match detail["type"]:
        case "missing":
            return msg("{field} is required", field=detail["loc"][0])
        case "string_pattern_mismatch":
            return msg("holds a control character or a line break; remove it")
    return cause_of(detail)
