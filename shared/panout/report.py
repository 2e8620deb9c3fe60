"""What an import or a sync tells its caller."""

from typing import Any

from pydantic import Field, model_validator

from panout.fields import Model
from panout.i18n import Message, msg, restored, stored
from panout.limits import MAX_LISTED_PROBLEMS

NOTE = "note"
"""The `field` of a warning that only says what was read."""
WRITTEN_BY = "written_by"
"""That of the one which says whose a review was taken to be."""
NOTES_ONLY = (NOTE, WRITTEN_BY)


class RowProblem(Model):
    row: int | None
    """As a spreadsheet numbers it, or the 1-based item; null when no one row is at fault."""
    field: str | None
    message: str
    sheet: str | None = Field(default=None, exclude=True)
    """Tells apart the rows of a workbook's sheets. The message names it."""

    code: str | None = None
    """The message's entry in the catalogue, which `params` fill in."""
    params: dict[str, Any] = {}

    @model_validator(mode="before")
    @classmethod
    def _with_its_code(cls, given: Any) -> Any:
        if isinstance(given, dict) and isinstance(given.get("message"), Message):
            return {**given, **stored(given["message"])}
        return given

    def __hash__(self) -> int:
        return hash((self.row, self.field, self.message, self.sheet))

    @property
    def coded(self) -> str:
        """The message, still able to be translated."""
        return restored(self.message, self.code, self.params) if self.code else self.message

    def under(self, place: str, sheet: str | None = None) -> "RowProblem":
        """The same problem, said of a file or a sheet."""
        message = msg("{place}: {cause}", place=place, cause=self.coded)
        return RowProblem(
            row=self.row, field=self.field, message=message, sheet=sheet or self.sheet
        )

    @property
    def described(self) -> str:
        place = [f"row {self.row}" if self.row else None, self.field]
        return ": ".join(filter(None, [*place, self.message]))


class ImportReport(Model):
    accepted_rows: int = 0
    duplicate_rows: int = 0
    schema_errors: int = 0
    """How many rows were rejected, which may be more than `errors` lists."""
    errors: tuple[RowProblem, ...] = ()
    warnings: tuple[RowProblem, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _counted_and_capped(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        errors, warnings = given.get("errors", ()), given.get("warnings", ())
        rejected = {(each.sheet, each.row) for each in map(RowProblem.model_validate, errors)}
        return {
            "schema_errors": len(rejected),
            **given,
            "errors": errors[:MAX_LISTED_PROBLEMS],
            "warnings": warnings[:MAX_LISTED_PROBLEMS],
        }


def notice(message: str, field: str | None = None) -> RowProblem:
    """A warning about the input as a whole."""
    return RowProblem(row=None, field=field, message=message)
