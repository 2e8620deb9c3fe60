"""Messages in a LINE group, from exported chat files. `line_webhook` takes the live ones."""

import base64
import unicodedata
from collections import Counter
from collections.abc import Generator
from datetime import UTC, datetime
from typing import Self

from pydantic import model_validator

from panout.errors import InvalidInput
from panout.evidence import Evidence, SourceType
from panout.fields import Id, digest
from panout.i18n import msg
from panout.intake import decode
from panout.prediction import SignalType
from panout.rules.coverage import Coverage
from panout_evidence.sources.base import (
    Collected,
    Context,
    Cursor,
    author_name,
    chat_coverage,
    clean_text,
    covering,
    note,
)
from panout_evidence.sources.files import changed_files, located, read_bytes
from panout_evidence.sources.line_export import Chat, read_chat
from panout_evidence.sources.push import PushedSource, WebhookCall


def _words(text: str) -> str:
    """Devices differ in trailing spaces and in how they compose accents."""
    lines = unicodedata.normalize("NFC", text).strip().split("\n")
    return clean_text("\n".join(line.rstrip() for line in lines))


def message_key(sent: datetime, text: str) -> str:
    """All that a webhook and an export agree on: the minute and the words."""
    return digest(f"{sent.astimezone(UTC):%Y%m%d%H%M}", _words(text))[:12]


def message_record(
    project: str, sent: datetime, text: str, author: str | None, repeat: int, context: Context
) -> Evidence:
    """`repeat` counts the earlier messages with the same key, so that each is a record."""
    return Evidence(
        source_type=SourceType.SIGNAL,
        signal_type=SignalType.MESSAGE.value,
        source_id=f"line-{message_key(sent, text)}-{repeat + 1}",
        project_id=project,
        event_time=sent.replace(second=0, microsecond=0),
        text=_words(text),
        profile_id=context.profile("line", author),
        author=author_name(author),
    )


def at_another_time(record: Evidence, moment: datetime) -> Evidence:
    """The record as it would be at that time. A message's id holds its minute."""
    source_id = record.source_id
    own = f"line-{message_key(record.event_time, record.text)}-"
    if source_id.startswith(own):
        source_id = f"line-{message_key(moment, record.text)}-{source_id.removeprefix(own)}"
    return record.moved(moment.astimezone(UTC), source_id=source_id)


def parse_export(text: str, context: Context) -> Chat:
    names = (name for service, name in context.identities if service == "line")
    return read_chat(text, context.options, names)


def collect_chat(chat: Chat, source: str, project: str, context: Context) -> Collected:
    records, seen = [], Counter[str]()
    for sent, sender, text in chat.messages:
        key = message_key(sent, text)
        records.append(message_record(project, sent, text, sender, seen[key], context))
        seen[key] += 1
    coverage = [chat_coverage(source, project)]
    if not chat.errors:
        coverage = covering(coverage, chat.span.start, min(chat.span.end, context.now), chat.gaps)
    return Collected(records, coverage, chat.errors, chat.warnings)


class LineSource(PushedSource):
    signature_header = "X-Line-Signature"
    uses_display_names = True

    project: Id
    exports: str | None = None
    """A file, or a pattern such as `chats/shop*.txt`."""
    group_id: Id | None = None
    channel_secret_env: Id | None = None

    @model_validator(mode="after")
    def _has_a_way_in(self) -> Self:
        if self.group_id and not self.channel_secret_env:
            raise ValueError(msg("the webhook needs both `group_id` and `channel_secret_env`"))
        if not self.channel_secret_env and not self.exports:
            raise ValueError(msg("give `exports`, or `channel_secret_env` for the webhook"))
        return self

    @property
    def secret_digest(self) -> str:
        try:
            return digest(self.secret(self.channel_secret_env or ""))[:8]
        except InvalidInput:
            return ""

    def signature_of(self, call: WebhookCall) -> str | None:
        if not self.channel_secret_env:
            return None
        return base64.b64encode(self.hmac_sha256(self.channel_secret_env, call.body)).decode()

    def carries(self) -> list[Coverage]:
        return [chat_coverage(self.name, self.project)]

    def read(self, cursor: Cursor, context: Context) -> Generator[Collected, None, None]:
        paths = context.files(self.exports) if self.exports else []
        if self.exports and not paths:
            yield Collected(warnings=[note(msg("no file matches {exports}", exports=self.exports))])
        if self.channel_secret_env and not self.group_id:
            yield Collected(
                warnings=[note(msg("no `group_id` yet; `GET /sources/line-groups` lists them"))]
            )
        changed, stamps = changed_files(paths, cursor)
        for path in changed:
            with located(path) as locate:
                chat = parse_export(decode(read_bytes(path), "utf-8"), context)
                yield locate(collect_chat(chat, self.name, self.project, context))
        yield Collected(cursor=stamps)
