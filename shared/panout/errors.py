"""Failures that a user can act on. The CLI prints their message; HTTP adds their status."""

from collections.abc import Iterable, Mapping
from typing import Any

from panout.i18n import Message, clauses, msg, worded


def describe(faults: Iterable[Mapping[str, Any]]) -> Message:
    """Pydantic's faults on one line, without the input, which may hold a secret."""
    parts: list[str] = []
    for fault in faults:
        field = place_of(fault) or "value"
        text = f"{field}: {fault['msg']}"
        parts.append(worded(text, "{field}: {cause}", field=field, cause=cause_of(fault)))
    return clauses(parts)


def place_of(fault: Mapping[str, Any]) -> str:
    return ".".join(map(str, fault["loc"]))


def cause_of(fault: Mapping[str, Any]) -> str:
    """One of pydantic's faults as a message of the catalogue."""
    kind, limits = fault["type"], fault.get("ctx", {})
    match kind:
        case "value_error":
            return str(limits["error"])
        case "missing" | "string_too_short" | "too_short":
            return msg("this is required")
        case "string_too_long":
            return msg("longer than the limit of {most:,} characters", most=limits["max_length"])
        case "too_long":
            return msg("at most {most:,} are allowed", most=limits["max_length"])
        case "string_pattern_mismatch":
            return msg("holds a character that is not allowed here")
        case "greater_than_equal":
            return msg("must be {least} or more", least=limits["ge"])
        case "less_than_equal":
            return msg("must be {most} or less", most=limits["le"])
        case "enum" | "literal_error":
            return msg("is not one of the choices")
    if kind.startswith(("date", "time")):
        return msg("expected a date such as 2026-05-24")
    if kind.startswith(("int", "float", "finite")):
        return msg("expected a number")
    return msg("is not a usable value")


class PanoutError(Exception):
    """The message names the cause and, where there is one, the fix."""

    status = 400

    def __init__(
        self, message: str, *, field: str | None = None, fields: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.fields = {field: message} if field else dict(fields or {})
        """What is wrong with each field of the request, where the fault lies in its fields."""


class Unauthenticated(PanoutError):
    status = 401


class Forbidden(PanoutError):
    status = 403


class NotFound(PanoutError):
    status = 404


class Conflict(PanoutError):
    status = 409


class TooLarge(PanoutError):
    status = 413


class UnsupportedFormat(PanoutError):
    status = 415


class InvalidInput(PanoutError):
    status = 422


class RateLimited(PanoutError):
    status = 429


class Unavailable(PanoutError):
    """Something that Panout depends on is missing or down; trying again can help."""

    status = 503
