"""Takes LINE's events, and works out when none can have been lost.

An interval is covered when it lies between two signed deliveries, the bot was in the group, a
receiver was up throughout with the same secret, and LINE could reach it. Only a probe of the public
address shows that last, so without one the deliveries must be close together.
"""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from pydantic import ConfigDict, Field
from pydantic.alias_generators import to_camel

from panout.access import SYSTEM
from panout.db import Connection, Database, Row, lock
from panout.evidence import SourceType
from panout.fields import Id, Model
from panout.i18n import msg
from panout_evidence.erasure import erase_rows
from panout_evidence.sources.base import Context, covering
from panout_evidence.sources.line import LineSource, message_key, message_record
from panout_evidence.store import store

_UNSENT = msg("unsent in LINE")
HEARTBEAT_SECONDS = 15
_LONGEST_SILENCE = timedelta(seconds=3 * HEARTBEAT_SECONDS)
_LONGEST_UNPROBED = timedelta(hours=1)

# $5 is whether the public address answered, or null where this call did not ask.
_ALIVE = """
    INSERT INTO line_listeners AS l (source, alive_at, secret_digest) VALUES ($1, $2, $4)
    ON CONFLICT (source) DO UPDATE
    SET heard_at = CASE WHEN $2 - l.alive_at BETWEEN -$3::interval AND $3 AND l.secret_digest = $4
                        THEN l.heard_at END,
        was_reachable = l.was_reachable AND coalesce($5, true), alive_at = $2, secret_digest = $4
    RETURNING heard_at, is_member, was_reachable
"""
_HEARD = "UPDATE line_listeners SET heard_at = $2, was_reachable = true WHERE source = $1"
_MEMBERSHIP = """
    UPDATE line_listeners SET is_member = $2, member_as_of = $3
    WHERE source = $1 AND member_as_of <= $3
"""
_MESSAGE = """
    INSERT INTO line_messages (source, message_id) VALUES ($1, $2)
    ON CONFLICT (source, message_id) DO UPDATE SET source = $1 RETURNING *
"""
_REPEATS = "SELECT count(*) FROM line_messages WHERE source = $1 AND message_key = $2"
_NOTE_MESSAGE = """
    UPDATE line_messages SET (message_key, source_id, sent_at, edited_at) = ($3, $4, $5, $6)
    WHERE source = $1 AND message_id = $2
"""
_NOTE_UNSENT = "UPDATE line_messages SET is_unsent = true WHERE source = $1 AND message_id = $2"


class _Part(Model):
    model_config = ConfigDict(alias_generator=to_camel)


class _Origin(_Part):
    group_id: Id | None = None
    room_id: Id | None = None
    user_id: Id | None = None


class _Message(_Part):
    id: Id
    type: str
    text: str = ""


class _Unsend(_Part):
    message_id: Id


class _DeliveryContext(_Part):
    is_redelivery: bool = False


class LineEvent(_Part):
    type: str
    timestamp: int = Field(ge=0, lt=7 * 10**12)
    source: _Origin = _Origin()
    message: _Message | None = None
    unsend: _Unsend | None = None
    delivery_context: _DeliveryContext = _DeliveryContext()

    @property
    def at(self) -> datetime:
        return datetime.fromtimestamp(self.timestamp / 1000, UTC)

    @property
    def group_id(self) -> str | None:
        return self.source.group_id or self.source.room_id


class LineEvents(_Part):
    events: list[LineEvent]


async def note_alive(db: Database, source: LineSource, now: datetime, is_reachable: bool) -> None:
    await db.execute(_ALIVE, source.name, now, _LONGEST_SILENCE, source.secret_digest, is_reachable)


async def note_lost(db: Database, source: LineSource) -> None:
    await db.execute(_HEARD, source.name, None)


async def receive(
    conn: Connection, source: LineSource, events: Sequence[LineEvent], context: Context
) -> int:
    """Takes one signed delivery on the source's channel. Returns how many records were new."""
    await lock(conn, f"line:{source.name}")
    now = context.now
    (before,) = await conn.fetch(
        _ALIVE, source.name, now, _LONGEST_SILENCE, source.secret_digest, None
    )
    accepted, through = 0, now
    for event in sorted(events, key=lambda event: event.timestamp):
        if event.group_id != source.group_id:
            continue
        await conn.execute(_MEMBERSHIP, source.name, event.type != "leave", event.at)
        if event.type == "leave":
            through = min(through, event.at)
        elif event.type == "unsend" and event.unsend:
            await _unsend(conn, source, event.unsend.message_id, now)
        elif event.type in ("message", "messageEdited") and event.message:
            accepted += await _keep(conn, source, event, event.message, context)
    await conn.execute(_HEARD, source.name, now)
    # LINE sends an event again only when it failed to deliver, and does not promise to.
    if _lost_nothing(before, now) and not any(it.delivery_context.is_redelivery for it in events):
        await store(conn, now, [], covering(source.carries(), before["heard_at"], through))
    return accepted


def _lost_nothing(listener: Row, now: datetime) -> bool:
    if not (listener["heard_at"] and listener["is_member"]):
        return False
    return bool(listener["was_reachable"] or now - listener["heard_at"] <= _LONGEST_UNPROBED)


async def _keep(
    conn: Connection, source: LineSource, event: LineEvent, message: _Message, context: Context
) -> int:
    """Events come in any order. The latest wording stands, and every other is erased."""
    if message.type != "text":
        return 0
    (noted,) = await conn.fetch(_MESSAGE, source.name, message.id)
    edited_at = event.at if event.type == "messageEdited" else None
    if edited_at is None and noted["sent_at"]:
        return 0
    sent_at = noted["sent_at"] if edited_at else event.at
    # An edit is dated when it was made: changing an old message cannot put work in the past.
    key = message_key(event.at, message.text)
    if key == noted["message_key"]:
        return 0
    repeat = await conn.fetchval(_REPEATS, source.name, key)
    author = event.source.user_id
    record = message_record(source.project, event.at, message.text, author, repeat, context)
    is_outdated = noted["edited_at"] and event.at <= noted["edited_at"]
    if noted["is_unsent"] or is_outdated:
        await _take_back(conn, source, record.source_id, context.now)
        return 0
    if noted["source_id"]:
        await _take_back(conn, source, noted["source_id"], context.now, msg("edited in LINE"))
    if edited_at and sent_at and message_key(sent_at, message.text) != key:
        # An export shows the new words at the old time, where an unsend would not find them.
        twin = message_record(source.project, sent_at, message.text, author, 0, context)
        await _take_back(conn, source, twin.source_id, context.now, msg("edited in LINE"))
    await conn.execute(
        _NOTE_MESSAGE, source.name, message.id, key, record.source_id, sent_at, edited_at
    )
    return (await store(conn, context.now, [record], source.carries())).accepted


async def _unsend(conn: Connection, source: LineSource, message_id: str, now: datetime) -> None:
    (noted,) = await conn.fetch(_MESSAGE, source.name, message_id)
    await conn.execute(_NOTE_UNSENT, source.name, message_id)
    if noted["source_id"]:
        await _take_back(conn, source, noted["source_id"], now)


async def _take_back(
    conn: Connection, source: LineSource, source_id: str, now: datetime, why: str = _UNSENT
) -> None:
    row = (source.project, SourceType.SIGNAL.value, source_id)
    await erase_rows(conn, SYSTEM, now, why, [row], taken_back=True)
