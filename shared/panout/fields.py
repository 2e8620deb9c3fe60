"""The base model and field types that the vocabulary is built from."""

import hashlib
from datetime import UTC, date, datetime
from typing import Annotated, TypeVar

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidationError,
)

from panout import limits
from panout.errors import InvalidInput, cause_of, describe, place_of
from panout.i18n import msg

# PostgreSQL cannot store NUL, and an id has to fit on one line.
NO_NUL = r"^[^\x00]*$"
NO_CONTROL_CHARACTERS = r"^[^\x00-\x1f\x7f]*$"


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class Section(Model):
    """Part of a settings file, where an unknown key is a typo."""

    model_config = ConfigDict(extra="forbid")


M = TypeVar("M", bound=BaseModel)


def validated(model: type[M], value: object) -> M:
    """For input from a user, whose faults are theirs to read."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        faults = error.errors()[:20]
        fields = {place_of(fault): cause_of(fault) for fault in faults}
        raise InvalidInput(describe(faults), fields=fields) from None


def _plausible(day: date) -> date:
    if not limits.MIN_YEAR <= day.year <= limits.MAX_YEAR:
        raise ValueError(
            msg(
                "the year must be between {min_year} and {most}",
                min_year=limits.MIN_YEAR,
                most=limits.MAX_YEAR,
            )
        )
    return day


def _in_utc(moment: datetime) -> datetime:
    _plausible(moment)
    return moment.astimezone(UTC)


def _line(most: int) -> StringConstraints:
    return StringConstraints(
        strip_whitespace=True, min_length=1, max_length=most, pattern=NO_CONTROL_CHARACTERS
    )


def _prose(least: int, most: int) -> StringConstraints:
    return StringConstraints(
        strip_whitespace=True, min_length=least, max_length=most, pattern=NO_NUL
    )


Id = Annotated[str, _line(limits.MAX_ID_CHARS)]
Url = Annotated[str, _line(limits.MAX_URL_CHARS)]
Line = Annotated[str, _line(limits.MAX_URL_CHARS)]
PredictionText = Annotated[str, _prose(1, limits.MAX_PREDICTION_CHARS)]
EvidenceText = Annotated[str, _prose(0, limits.MAX_EVIDENCE_CHARS)]
Changes = Annotated[str, _prose(0, limits.MAX_CHANGES_CHARS)]
Reason = Annotated[str, _prose(1, limits.MAX_REASON_CHARS)]
Moment = Annotated[AwareDatetime, AfterValidator(_in_utc)]
MOMENT: TypeAdapter[datetime] = TypeAdapter(Moment)
Day = Annotated[date, AfterValidator(_plausible)]
Probability = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]


def digest(*parts: object) -> str:
    """A stable id for some content. Stored ids depend on it, so it can never change."""
    joined = "\x00".join("" if part is None else str(part) for part in parts)
    return hashlib.sha256(joined.encode()).hexdigest()[:32]
