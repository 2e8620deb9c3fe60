"""The file that maps sources to projects, and identities to people."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta, tzinfo
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError, field_validator

from panout.errors import InvalidInput, describe
from panout.fields import Id, Section, digest
from panout.intake import ReadOptions
from panout.intake.times import parse_clock
from panout.settings import load_toml
from panout_evidence.sources.base import Context, Source
from panout_evidence.sources.files import FileSource
from panout_evidence.sources.git import GitSource
from panout_evidence.sources.github import GitHubSource
from panout_evidence.sources.line import LineSource
from panout_evidence.sources.postgres import PostgresSource
from panout_evidence.sources.slack import SlackSource

SOURCE_TYPES: Mapping[str, type[Source]] = {
    "file": FileSource,
    "git": GitSource,
    "github": GitHubSource,
    "line": LineSource,
    "postgres": PostgresSource,
    "slack": SlackSource,
}


class Schedule(Section):
    at: time = time(2)
    """Each day, in the team's time zone."""
    every_minutes: int | None = Field(default=None, ge=1, le=7 * 24 * 60)
    """In place of `at`."""

    @field_validator("at", mode="before")
    @classmethod
    def _a_time_of_day(cls, value: object) -> time:
        """Left to pydantic, `at = 5` would be five seconds past midnight."""
        try:
            return parse_clock(str(value))
        except ValueError:
            raise ValueError('write a time of day, such as "05:30"') from None

    def is_due(self, last_complete: datetime | None, now: datetime, zone: tzinfo) -> bool:
        """Compares with the latest turn, so however many were missed, one run catches up."""
        if last_complete is None:
            return True
        if self.every_minutes:
            return now - last_complete >= timedelta(minutes=self.every_minutes)
        turn = datetime.combine(now.astimezone(zone).date(), self.at, zone)
        return last_complete < (turn if turn <= now else turn - timedelta(days=1))


Person = dict[str, tuple[Id, ...]]
"""What each kind of source calls someone: email addresses, user ids or display names."""


class _File(Section):
    schedule: Schedule = Schedule()
    people: dict[Id, Person] = Field(default_factory=dict)
    sources: dict[Id, dict[str, Any]] = Field(default_factory=dict)


@dataclass(frozen=True)
class Config:
    sources: Mapping[str, Source] = field(default_factory=dict)
    identities: Mapping[tuple[str, str], str] = field(default_factory=dict)
    schedule: Schedule = field(default_factory=Schedule)
    folder: Path = Path()

    def context(self, now: datetime, options: ReadOptions, cache_dir: Path) -> Context:
        named = {
            (kind, name.casefold()): profile
            for kind, source in SOURCE_TYPES.items()
            if source.uses_display_names
            for profile, name in options.names.people.items()
        }
        identities = {**named, **self.identities}
        options = replace(options, people=options.people | set(self.identities.values()))
        return Context(now, options, identities, self.folder, cache_dir / "repositories")

    def fingerprint(self, source: Source) -> str:
        """Changes with anything that would change the records, so that they are read again."""
        settings = {
            key: sorted(value) if isinstance(value, frozenset) else value for key, value in source
        }
        return digest(type(source).__name__, settings, sorted(self.identities.items()))


def load_config(path: Path | None) -> Config:
    if path is None:
        return Config()
    file = load_toml(path, _File)
    try:
        sources = {name: _source(name, table) for name, table in file.sources.items()}
        return Config(sources, _identities(file.people), file.schedule, path.absolute().parent)
    except InvalidInput as error:
        raise InvalidInput(f"{path}: {error}") from None


def _source(name: str, table: dict[str, Any]) -> Source:
    settings = dict(table, name=name)
    if (kind := SOURCE_TYPES.get(str(settings.pop("type", None)))) is None:
        raise InvalidInput(f"sources.{name}: `type` must be one of {', '.join(SOURCE_TYPES)}")
    if unknown := settings.keys() - kind.model_fields.keys():
        known = ", ".join(key for key in kind.model_fields if key != "name")
        raise InvalidInput(f"sources.{name}: `{min(unknown)}` is not one of its settings: {known}")
    try:
        return kind.model_validate(settings)
    except ValidationError as error:
        raise InvalidInput(f"sources.{name}: {describe(error.errors())}") from None


def _identities(people: Mapping[str, Person]) -> dict[tuple[str, str], str]:
    found: dict[tuple[str, str], str] = {}
    for profile, person in people.items():
        for service, identities in person.items():
            if service not in SOURCE_TYPES:
                known = ", ".join(SOURCE_TYPES)
                raise InvalidInput(f"people.{profile}: `{service}` is not one of {known}")
            for identity in identities:
                other = found.setdefault((service, identity.casefold()), profile)
                if other != profile:
                    raise InvalidInput(f"{identity!r} is given to both {other} and {profile}")
    return found
