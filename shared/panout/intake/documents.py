"""Bytes to text, and text to JSON values."""

import codecs
import io
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json

from panout import limits
from panout.errors import InvalidInput, TooLarge
from panout.i18n import msg
from panout.intake.options import ReadOptions

_BOM = "\ufeff"


def refuse_past_file_limit(size: int) -> None:
    if size > limits.MAX_FILE_BYTES:
        raise TooLarge(
            msg("The file holds more than {most} MiB. Split it.", most=limits.MAX_FILE_BYTES >> 20)
        )


def refuse_past_row_limit(rows: int, most: int) -> None:
    if rows > most:
        raise TooLarge(msg("There are more than {most:,} rows. Send them in parts.", most=most))


def refuse_crowded_json(data: bytes, most_rows: int) -> None:
    """Looked at before parsing, since `{},` takes twenty times its size in memory."""
    if data.count(b"{") + data.count(b"[") > 8 * most_rows or data.count(b",") > 30 * most_rows:
        raise TooLarge(
            msg(
                "The JSON holds more values than {most:,} rows do. Send it in parts.",
                most=most_rows,
            )
        )


def decode(data: bytes, encoding: str) -> str:
    refuse_past_file_limit(len(data))
    try:
        return data.decode(encoding).removeprefix(_BOM)
    except LookupError:
        raise InvalidInput(
            msg("{encoding} is not an encoding. Try utf-8 or cp950.", encoding=repr(encoding))
        ) from None
    except UnicodeError:
        raise InvalidInput(
            msg(
                "The file is not {encoding} text. Save it as UTF-8, or name its encoding: "
                "--encoding cp950 for Excel's CSV in Taiwan (Big5), --encoding utf-16 for its "
                "Unicode text. For one file among several, --encoding FILE=ENCODING.",
                encoding=encoding.upper(),
            )
        ) from None


def load_json(data: bytes | str) -> object:
    """Strict JSON: no NaN, no half of a surrogate pair, and no nesting past the limit."""
    too_deep = InvalidInput(
        msg("The JSON is nested more than {most} levels deep.", most=limits.MAX_NESTING)
    )
    if isinstance(data, bytes):
        data = data.removeprefix(codecs.BOM_UTF8)
    try:
        document = from_json(data, allow_inf_nan=False)
    except (ValueError, TypeError) as error:
        if "recursion limit" in str(error):
            raise too_deep from None
        raise InvalidInput(msg("This is not valid UTF-8 JSON: {error}.", error=error)) from None
    level: list[Any] = [document] if isinstance(document, dict | list) else []
    for _ in range(limits.MAX_NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) in (dict, list)
        ]
        if not level:
            return document
    raise too_deep


def json_document(data: bytes, options: ReadOptions) -> object:
    refuse_crowded_json(data, options.max_rows)
    return load_json(decode(data, options.encoding))


def json_lines(text: str, most_rows: int) -> Iterator[tuple[int, object]]:
    """Each line's number and its value, or the InvalidInput that says why it has none."""
    if text.startswith("[") and not text.partition("\n")[0].rstrip().endswith("]"):
        raise InvalidInput(
            msg("This is one JSON list, not JSON lines. Give it a name ending in .json.")
        )
    refuse_past_row_limit(max(text.count("\n"), text.count("\r")), most_rows)
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if line := line.strip():
            try:
                yield number, load_json(line)
            except InvalidInput as error:
                yield number, error
