"""PostgreSQL connections."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, Literal, TypeAlias
from uuid import uuid4

import asyncpg
from pydantic_core import from_json, to_json

from panout.db import roles
from panout.errors import Unavailable

if TYPE_CHECKING:
    Pool: TypeAlias = asyncpg.Pool[asyncpg.Record]
    Connection: TypeAlias = (
        asyncpg.Connection[asyncpg.Record] | asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
    )
else:
    Pool, Connection = asyncpg.Pool, asyncpg.Connection

Database: TypeAlias = Pool | Connection
Row: TypeAlias = asyncpg.Record

LOST_DATABASE = (
    ConnectionError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)
# Faults of the moment, not of the work: the same work can succeed later.
TRANSIENT = (
    *LOST_DATABASE,
    OSError,
    Unavailable,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
)

# Waiting mends none of these. asyncpg files an argument it cannot encode under InterfaceError.
_LASTING = (ValueError, PermissionError, IsADirectoryError, NotADirectoryError)

_SESSION = {
    # Compiling costs more than any of these queries takes.
    "jit": "off",
    "work_mem": "32MB",
    # A replica that vanished without closing its socket must not keep its locks for hours.
    "tcp_keepalives_idle": "30",
    "tcp_keepalives_interval": "10",
    "tcp_keepalives_count": "3",
}


_service = ContextVar[str | None]("service", default=None)


@contextmanager
def acting_as(service: str | None) -> Iterator[None]:
    """Connections taken within it have that service's role, or with None the user's own rights."""
    token = _service.set(service)
    try:
        yield
    finally:
        _service.reset(token)


def is_transient(error: BaseException) -> bool:
    return isinstance(error, TRANSIENT) and not isinstance(error, _LASTING)


async def _prepare(conn: Connection) -> None:
    await conn.set_type_codec(
        "jsonb",
        schema="pg_catalog",
        format="binary",
        encoder=lambda value: b"\x01" + to_json(value),
        decoder=lambda data: from_json(data[1:]),
    )


async def _keep_session(_: Connection) -> None:
    """Nothing but its role stays in a session, so returning a connection needs no round trip."""


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Pool]:
    """A pool on which `jsonb` takes and gives Python values, and takes pydantic models too."""
    role_of: dict[str | None, str] = {}
    current: dict[int, str | None] = {}

    async def prepare(conn: Connection) -> None:
        current[conn.get_server_pid()] = None
        await _prepare(conn)

    async def take_role(conn: Connection) -> None:
        wanted = role_of.get(_service.get())
        if current[conn.get_server_pid()] != wanted:
            await conn.execute("SELECT set_config('role', $1, false)", wanted or "none")
            current[conn.get_server_pid()] = wanted

    try:
        pool = await asyncpg.create_pool(
            url,
            min_size=0,
            max_size=16,
            init=prepare,
            setup=take_role,
            reset=_keep_session,
            # The outbox's trigger tells by this name which process's relay to wake.
            server_settings={"application_name": f"panout_{uuid4().hex[:12]}", **_SESSION},
            timeout=10,
            command_timeout=600,
        )
        role_of.update(map(tuple, await pool.fetch(roles.USABLE, list(roles.WRITTEN_BY))))
    except (OSError, ValueError, asyncpg.PostgresError) as error:
        raise Unavailable(f"cannot reach PostgreSQL: {error}. Check PANOUT_DATABASE_URL.") from None
    try:
        yield pool
    finally:
        pool.terminate()


@asynccontextmanager
async def transaction(pool: Pool, *, snapshot: bool = False) -> AsyncIterator[Connection]:
    """With `snapshot`, every statement sees the database as the first one did."""
    isolation: Literal["repeatable_read"] | None = "repeatable_read" if snapshot else None
    async with pool.acquire() as conn, conn.transaction(isolation=isolation):
        yield conn


async def lock(conn: Connection, name: str) -> None:
    """Wait until no other transaction, in any replica, holds `name`."""
    await conn.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", name)


async def try_lock(conn: Connection, name: str) -> bool:
    return bool(
        await conn.fetchval("SELECT pg_try_advisory_xact_lock(hashtextextended($1, 0))", name)
    )


async def copy_into(
    conn: Connection, table: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]
) -> None:
    await conn.copy_records_to_table(table, columns=columns, records=rows)
