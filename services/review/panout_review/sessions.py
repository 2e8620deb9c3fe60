"""Console sessions. One lasts no longer than the token that opened it."""

import secrets
from datetime import timedelta

from panout.access import Actor, hashed
from panout.db import lock, transaction
from panout.errors import RateLimited, Unauthenticated
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.queries import lookups

SESSION_LIFETIME = timedelta(days=14)
MAX_FAILURES = 10
FAILURE_WINDOW = timedelta(minutes=5)

_FAILURES = "SELECT count(*) FROM failed_sign_ins WHERE client = $1 AND failed_at > $2"
_NOTE_FAILURE = "INSERT INTO failed_sign_ins VALUES ($1, $2)"
_OPEN = "INSERT INTO sessions VALUES ($1, $2, $3)"
_ACTOR = """
    SELECT token_id, name, role, projects FROM sessions s JOIN unrevoked_tokens t USING (token_id)
    WHERE s.hash = $1 AND least(s.expires_at, t.expires_at) > $2
"""


async def sign_in(rt: Runtime, token: str, client: str) -> str:
    """Returns the session's secret, for a cookie. `client` is the caller's address."""
    now = rt.now()
    async with transaction(rt.pool) as conn:
        await lock(conn, f"sign-in {client}")
        if await conn.fetchval(_FAILURES, client, now - FAILURE_WINDOW) >= MAX_FAILURES:
            raise RateLimited(msg("too many failed sign-ins; wait five minutes"))
        actor = await lookups.actor_of(conn, token.strip(), now)
        if actor:
            secret = secrets.token_urlsafe(32)
            await conn.execute(_OPEN, hashed(secret), actor.token_id, now + SESSION_LIFETIME)
            return secret
        await conn.execute(_NOTE_FAILURE, client, now)
    raise Unauthenticated(msg("the token is unknown, expired or revoked"))


async def actor_of_session(rt: Runtime, secret: str) -> Actor | None:
    row = await rt.pool.fetchrow(_ACTOR, hashed(secret), rt.now())
    return Actor(**row, in_console=True) if row else None


async def sign_out(rt: Runtime, secret: str) -> None:
    await rt.pool.execute("DELETE FROM sessions WHERE hash = $1", hashed(secret))


async def prune(rt: Runtime) -> None:
    await rt.pool.execute("DELETE FROM sessions WHERE expires_at < $1", rt.now())
    await rt.pool.execute(
        "DELETE FROM failed_sign_ins WHERE failed_at < $1", rt.now() - FAILURE_WINDOW
    )
