"""The options that say how to read the files named on the command line."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from panout.errors import InvalidInput, PanoutError
from panout.fields import MOMENT
from panout.intake import ReadOptions, parse_moment
from panout.intake.documents import refuse_past_file_limit
from panout.names import Names
from panout.settings import load_toml
from panout_cli.options import DateOrder

_JSON = (".json", ".jsonl", ".ndjson")


@dataclass(frozen=True)
class Encodings:
    by_file: Mapping[Path, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, flags: Sequence[str] | None, files: Sequence[Path]) -> "Encodings":
        """A bare name is for the spreadsheets. JSON beside them is UTF-8, as its standard says."""
        tables = [path for path in files if path.suffix.lower() not in _JSON]
        by_file: dict[Path, str] = {}
        for flag in sorted(flags or (), key=lambda flag: "=" in flag):
            name, _, encoding = flag.rpartition("=")
            meant = tables or files
            if name:
                meant = [
                    it for it in files if it.name == name or it.resolve() == Path(name).resolve()
                ]
            if name and not meant:
                raise InvalidInput(f"--encoding: {name} is not one of the files given")
            by_file |= dict.fromkeys(meant, encoding)
        return cls(by_file)

    def applied(self, path: Path, options: ReadOptions) -> ReadOptions:
        return replace(options, encoding=self.by_file.get(path, "utf-8"))


def read_options(
    zone: ZoneInfo,
    names: Path | None,
    order: DateOrder | None,
    statuses: Sequence[str] | None = None,
) -> ReadOptions:
    pairs = [flag.rpartition("=") for flag in statuses or ()]
    if not all(name for name, _, _ in pairs):
        raise InvalidInput("--status: expected a status and its meaning, such as Deployed=done")
    return ReadOptions(
        zone=zone,
        names=load_toml(names, Names) if names else Names(),
        date_order=None if order is None else "dmy" if order is DateOrder.DMY else "mdy",
        statuses={name: meaning.strip().lower() for name, _, meaning in pairs},
    )


def moment(flag: str, value: str | None, options: ReadOptions) -> datetime | None:
    if value is None:
        return None
    try:
        return MOMENT.validate_python(parse_moment(value, options.zone, options.date_order))
    except ValueError:
        raise InvalidInput(
            f"{flag}: expected a time such as 2026-05-24T06:40:00+08:00, not {value}"
        ) from None


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Says which input a fault is in."""
    try:
        yield
    except PanoutError as error:
        raise type(error)(f"{source}: {error}") from None
    except OSError as error:
        raise InvalidInput(f"{source}: {error.strerror}") from None


def file_bytes(path: Path) -> bytes:
    refuse_past_file_limit(path.stat().st_size)
    return path.read_bytes()
