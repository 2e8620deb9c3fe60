"""Messages in Slack channels, from a workspace's export.

An export is a ZIP file, or the folder that it unpacks to. It lists people in `users.json` and has
a file such as `shop/2026-03-02.json` for each channel and day with messages.
"""

import html
import re
import unicodedata
import zlib
from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import Annotated, TypeVar
from zipfile import BadZipFile, ZipFile

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError

from panout.errors import InvalidInput, describe
from panout.evidence import Evidence, SourceType
from panout.fields import Id, Model, Moment
from panout.i18n import msg
from panout.intake import load_json
from panout.intake.documents import refuse_past_file_limit
from panout.prediction import SignalType
from panout.report import NOTE
from panout.rules.coverage import Coverage
from panout_evidence.sources.base import (
    Collected,
    Context,
    Cursor,
    Source,
    author_name,
    chat_coverage,
    clean_text,
    covering,
    note,
)
from panout_evidence.sources.files import changed_files, located, read_bytes

_DAY_FILE = re.compile(r"\d{4}-\d\d-\d\d\.json")
# Slack writes <@U123>, <#C123|shop>, <!here> and <https://example.com|a label>.
_MARKUP = re.compile(r"<([@#!]|(?=\w+:))([^<>|]*)(?:\|([^<>]*))?>")
# The other subtypes are notices, such as a join, or entries of the log of edits and deletions.
_WRITTEN_BY_PEOPLE = (None, "file_share", "me_message", "thread_broadcast")


class _Profile(Model):
    email: str | None = None
    real_name: str | None = None
    display_name: str | None = None


class _User(Model):
    id: Id
    name: str | None = None
    profile: _Profile = _Profile()

    @property
    def shown(self) -> str:
        return self.profile.display_name or self.profile.real_name or self.name or self.id


class _Channel(Model):
    name: str


class _Timed(Model):
    at: Moment = Field(alias="ts")


class _File(Model):
    name: str | None = None


class _Message(_Timed):
    subtype: str | None = None
    user: str | None = None
    bot_id: str | None = None
    text: str | None = None
    files: list[_File] = Field(default_factory=list)
    edited: _Timed | None = None


Entry = TypeVar("Entry", bound=Model)


def _channel_name(name: object) -> object:
    """macOS decomposes the accents in folders' names."""
    if not isinstance(name, str):
        return name
    return unicodedata.normalize("NFC", name).strip().removeprefix("#").casefold()


class _Export:
    def __init__(self, folder: Path, archive: ZipFile | None) -> None:
        self._folder, self._archive = folder, archive
        self._bytes_read = 0
        if archive:
            self._paths = [PurePosixPath(name) for name in archive.namelist()]
        else:
            self._paths = [PurePosixPath(it.relative_to(folder)) for it in folder.rglob("*.json")]
        self.days: dict[object, list[PurePosixPath]] = defaultdict(list)
        for path in sorted(self._paths):
            if _DAY_FILE.fullmatch(path.name) and path.parent.name:
                self.days[_channel_name(path.parent.name)].append(path)

    def listed(self, model: type[Entry], *names: str) -> list[Entry]:
        return self.entries(model, (path for path in self._paths if path.name in names))

    def entries(self, model: type[Entry], paths: Iterable[PurePosixPath]) -> list[Entry]:
        as_list = TypeAdapter[list[Entry]](list[model])  # type: ignore[valid-type]
        found = []
        for path in paths:
            data = self._read(path)
            try:
                found += as_list.validate_python(load_json(data))
            except ValidationError as error:
                raise InvalidInput(
                    msg("{path}: {error}", path=path, error=describe(error.errors()[:3]))
                ) from None
            except InvalidInput as error:
                raise InvalidInput(msg("{path}: {error}", path=path, error=error)) from None
        return found

    def span(self) -> tuple[datetime, datetime] | None:
        """One range of dates holds for a whole export, so a busy channel vouches for a quiet one."""
        ends = {path for days in self.days.values() for path in (days[0], days[-1])}
        times = [each.at for each in self.entries(_Timed, sorted(ends))]
        return (min(times), max(times)) if times else None

    def _read(self, path: PurePosixPath) -> bytes:
        if self._archive is None:
            return read_bytes(self._folder / path)
        self._bytes_read += self._archive.getinfo(str(path)).file_size
        refuse_past_file_limit(self._bytes_read)
        return self._archive.read(str(path))


@contextmanager
def _opened(path: Path) -> Iterator[_Export]:
    if path.is_dir():
        yield _Export(path, None)
        return
    try:
        # Some exports do not flag their names as UTF-8, which would garble a Chinese channel's.
        with ZipFile(path, metadata_encoding="utf-8") as archive:
            yield _Export(path, archive)
    # zipfile raises RuntimeError for a password, or for compression that it lacks.
    except (BadZipFile, OSError, RuntimeError, UnicodeError, zlib.error) as error:
        raise InvalidInput(
            msg(
                "Give the ZIP file that Slack made, or the folder that it unpacks to ({error}).",
                error=error,
            )
        ) from None


def _plain_text(message: _Message, users: dict[str, _User]) -> str:
    def plain(markup: re.Match[str]) -> str:
        sign, target, label = markup.groups()
        if sign == "@":
            return f"@{users[target].shown if target in users else label or target}"
        if sign == "#":
            return f"#{label or target}"
        if sign == "!":
            return label or f"@{target}"
        return f"{label} ({target})" if label and label not in target else target

    text = html.unescape(_MARKUP.sub(plain, message.text or ""))
    return clean_text(text.strip(), *(file.name for file in message.files))


class SlackSource(Source):
    uses_display_names = True

    project: Id
    exports: str = Field(min_length=1)
    """A ZIP file or a folder, or a pattern such as `slack/*.zip`."""
    channels: tuple[Annotated[Id, BeforeValidator(_channel_name)], ...] = Field(min_length=1)
    """An export holds the whole workspace. These are the project's channels."""

    def carries(self) -> list[Coverage]:
        return [chat_coverage(self.name, self.project)]

    def read(self, cursor: Cursor, context: Context) -> Generator[Collected, None, None]:
        if not (paths := context.files(self.exports)):
            raise InvalidInput(
                msg(
                    "No file matches {exports} in {folder}.",
                    exports=self.exports,
                    folder=context.folder.absolute(),
                )
            )
        changed, stamps = changed_files(paths, cursor)
        for path in paths:
            # A folder's own stamp does not change with the files in its folders.
            if path in changed or path.is_dir():
                with located(path) as locate, _opened(path) as export:
                    yield from map(locate, self._batches(export, context))
        yield Collected(cursor=stamps)

    def _batches(self, export: _Export, context: Context) -> Iterator[Collected]:
        if (span := export.span()) is None:
            raise InvalidInput(msg("It has no messages in files such as general/2026-03-02.json."))
        users = {it.id: it for it in export.listed(_User, "users.json", "org_users.json")}
        listed = export.listed(_Channel, "channels.json", "groups.json")
        known = {*export.days, *(_channel_name(each.name) for each in listed)}
        if missing := [name for name in self.channels if name not in known]:
            others = ", ".join(sorted(map(str, known))[:20])
            raise InvalidInput(
                msg(
                    "It has no channel named {missing}. It has: {others}.",
                    missing=missing[0],
                    others=others,
                )
            )
        skipped = Counter[str]()
        for channel in self.channels:
            for day in export.days.get(channel, ()):
                messages = export.entries(_Message, [day])
                # A bot may be the predictor, or Panout's own alerts, quoting a prediction.
                skipped.update(
                    "bot_message" if each.bot_id else each.subtype or ""
                    for each in messages
                    if not _is_by_a_person(each)
                )
                yield Collected(self._records(channel, messages, users, context))
        kinds = ", ".join(f"{kind} ({count})" for kind, count in skipped.most_common())
        yield Collected(
            coverage=covering(self.carries(), span[0], min(span[1], context.now)),
            warnings=[note(msg("left out what no person wrote: {kinds}", kinds=kinds), NOTE)]
            if skipped
            else [],
        )

    def _records(
        self, channel: str, messages: Sequence[_Message], users: dict[str, _User], context: Context
    ) -> list[Evidence]:
        records = []
        for message in filter(_is_by_a_person, messages):
            if text := _plain_text(message, users):
                user = users.get(message.user or "")
                author = user.shown if user else message.user
                email = user.profile.email if user else None
                records.append(
                    Evidence(
                        source_type=SourceType.SIGNAL,
                        signal_type=SignalType.MESSAGE.value,
                        source_id=f"slack-{channel[:80]}-{message.at.timestamp():.6f}",
                        project_id=self.project,
                        # Editing an old message cannot put work in the past.
                        event_time=message.edited.at if message.edited else message.at,
                        earliest=message.at if message.edited else None,
                        text=text,
                        profile_id=context.profile("slack", message.user, email, author),
                        author=author_name(author),
                    )
                )
        return records


def _is_by_a_person(message: _Message) -> bool:
    return message.subtype in _WRITTEN_BY_PEOPLE and not message.bot_id
