"""The protocol that every source implements."""

import os
from abc import abstractmethod
from collections.abc import Generator, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import PrivateAttr

from panout.errors import InvalidInput
from panout.evidence import Evidence, SourceType
from panout.fields import Id, Section
from panout.i18n import msg
from panout.intake import ReadOptions
from panout.limits import MAX_EVIDENCE_CHARS, MAX_ID_CHARS
from panout.prediction import SignalType
from panout.report import RowProblem, notice
from panout.rules.coverage import Coverage, Interval, without
from panout.rules.window import Window
from panout.settings import load_settings
from panout.text.masking import mask

BATCH_RECORDS = 1_000

Cursor = Mapping[str, Any]
"""Whatever JSON a source needs in order to read only what is new. Empty at first."""


@dataclass(frozen=True)
class BranchRead:
    key: str
    """Names the repository and branch."""
    is_whole: bool
    """The run lists every commit that the branch has, not only the new ones."""
    seen: Interval
    """The time for which the branch is known, from its oldest commit at hand to its last fetch."""


@dataclass(frozen=True)
class Collected:
    """Some of what a source found."""

    records: list[Evidence] = field(default_factory=list)
    coverage: list[Coverage] = field(default_factory=list)
    errors: list[RowProblem] = field(default_factory=list)
    warnings: list[RowProblem] = field(default_factory=list)
    reviews: list[dict[str, Any]] = field(default_factory=list)
    """Past `review.completed` payloads, for the ledger."""
    are_notes: bool = False
    """The records are written notes, which people may edit afterwards."""
    cursor: Cursor | None = None
    branch: "BranchRead | None" = None
    """Set on the batches of a source that follows a branch."""


@dataclass(frozen=True)
class Context:
    """What a source may know of the world."""

    now: datetime
    """Taken before reading starts, so that nothing after it is claimed as covered."""
    options: ReadOptions = field(default_factory=ReadOptions)
    identities: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """Profile ids by kind of source, such as `git`, and case-folded identity."""
    folder: Path = Path()
    """What relative paths start from."""
    cache: Path = field(default_factory=lambda: load_settings().cache_dir / "repositories")
    period: Window | None = None
    """When given, only records in it can matter, so costly details are read for them alone."""
    through: datetime | None = None
    """The user vouches that tables and JSON files are complete from the beginning to this time."""
    keeps_clones: bool = True
    """False once a commit has been erased, whose words a cached clone would still hold."""

    def wants_details(self, moment: datetime) -> bool:
        return self.period is None or moment in self.period

    def profile(self, service: str, *identities: str | None) -> str | None:
        """None for a stranger: a wrong owner would turn a hit into a partial."""
        for identity in identities:
            if identity and (found := self.identities.get((service, identity.casefold()))):
                return found
        return None

    def files(self, pattern: str) -> list[Path]:
        path = self.folder.absolute() / Path(pattern).expanduser()
        if path.is_file():
            return [path]
        return sorted(Path(path.anchor).glob(str(path.relative_to(path.anchor))))


@dataclass(frozen=True)
class Untrusted:
    """All that a source may use when it was set up by a form, and not by the operator."""

    secrets: Mapping[str, str] = field(repr=False)
    private_hosts: frozenset[str]


class Source(Section):
    """A source's fields are its settings in the config file."""

    name: Id
    uses_display_names: ClassVar[bool] = False
    """Its authors go by the names that Panout shows, so they need no entry under `[people]`."""
    _untrusted: Untrusted | None = PrivateAttr(None)

    def limited_to(self, untrusted: Untrusted) -> Self:
        self._untrusted = untrusted
        return self

    @property
    def is_connected(self) -> bool:
        return self._untrusted is not None

    def secret(self, variable: str) -> str:
        if self._untrusted is not None:
            if variable not in self._untrusted.secrets:
                raise InvalidInput(msg("A backup holds no secrets. Enter this source's again."))
            return self._untrusted.secrets[variable]
        if not (value := os.environ.get(variable, "").strip()):
            raise InvalidInput(
                msg(
                    "Set the environment variable {variable}, which the config names.",
                    variable=variable,
                )
            )
        return value

    def first_batch(self, context: Context) -> Collected | None:
        """As little as shows that it can be read."""
        with closing(self.read({}, context)) as batches:
            return next(batches, None)

    @abstractmethod
    def carries(self) -> list[Coverage]:
        """What it should cover, with no intervals, so that a failed first run leaves a gap."""

    @abstractmethod
    def read(self, cursor: Cursor, context: Context) -> Generator[Collected, None, None]:
        """Yields masked records in batches. It may block, and may repeat earlier records.

        Intervals and the cursor are kept only if it ends with no exception and no error.
        """


def covering(
    carried: Iterable[Coverage], start: datetime, end: datetime, gaps: Iterable[Interval] = ()
) -> list[Coverage]:
    intervals = tuple(without(Interval(start=start, end=end), gaps))
    return [coverage.model_copy(update={"intervals": intervals}) for coverage in carried]


def chat_coverage(source: str, project: str) -> Coverage:
    return Coverage(
        source=source,
        project_id=project,
        source_type=SourceType.SIGNAL,
        signal_types=frozenset({SignalType.MESSAGE.value}),
    )


def author_name(name: str | None) -> str | None:
    return "".join(filter(str.isprintable, name or ""))[:MAX_ID_CHARS].strip() or None


def without_intervals(carried: Iterable[Coverage]) -> list[Coverage]:
    return [coverage.model_copy(update={"intervals": ()}) for coverage in carried]


def note(message: str, field: str | None = None) -> RowProblem:
    return notice(mask(message), field)


def clean_text(*paragraphs: str | None) -> str:
    """Masked and within the limit: nobody can shorten a commit, so it must not fail a run."""
    text = "\n\n".join(filter(None, paragraphs)).replace("\r\n", "\n").replace("\x00", "")
    return mask(text[: 2 * MAX_EVIDENCE_CHARS])[:MAX_EVIDENCE_CHARS]
