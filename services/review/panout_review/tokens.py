"""Tokens. Each names its holder and carries one role; only its hash is stored."""

import secrets
from datetime import datetime
from typing import Annotated

from pydantic import Field

from panout.access import OPERATOR, Actor, Permission, Role, hashed
from panout.db import Connection, Database, Row, lock, transaction
from panout.errors import Conflict, InvalidInput, NotFound
from panout.fields import Id, Model, Moment
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.queries import audit_log

_FIRST_OWNER = "owner"
_INSERT = """
    INSERT INTO tokens (hash, name, role, projects, created_at, expires_at)
    VALUES ($1, $2, $3, $4, $5, $6) RETURNING *
"""
_REVOKE = """
    UPDATE tokens SET revoked_at = coalesce(revoked_at, $2) WHERE token_id = $1 RETURNING *
"""
_HAS_OWNER = """
    SELECT EXISTS (SELECT FROM unrevoked_tokens WHERE role = 'owner' AND projects IS NULL
                   AND (expires_at IS NULL OR expires_at > $1))
"""
_LEAST_CHARACTERS, _LEAST_DIFFERENT = 16, 8
_MARK_CHOSEN = "UPDATE tokens SET is_from_setting = true WHERE hash = $1"
_END_OTHERS = """
    UPDATE tokens SET revoked_at = $2 WHERE is_from_setting AND hash <> $1 AND revoked_at IS NULL
    RETURNING token_id
"""
_WAS_ISSUED = "SELECT true FROM audit_log WHERE action = 'token' AND details ->> 'request_key' = $1"
_IS_KNOWN = "SELECT EXISTS (SELECT FROM tokens WHERE hash = $1)"


class CreateToken(Model):
    name: Id
    role: Role
    projects: Annotated[list[Id], Field(min_length=1, max_length=1000)] | None = None
    expires_at: Moment | None = None
    request_key: Id | None = None
    """A second request with the same key is refused, so a reload makes no second token."""


class TokenInfo(Model):
    token_id: int
    name: str
    role: Role
    projects: list[str] | None
    created_at: Moment
    expires_at: Moment | None
    revoked_at: Moment | None


class NewToken(TokenInfo):
    token: str
    """Shown this once."""


def _new_secret() -> str:
    return f"pan_{secrets.token_urlsafe(32)}"


async def _insert(
    conn: Connection, actor: Actor, request: CreateToken, secret: str, now: datetime
) -> Row:
    (row,) = await conn.fetch(
        _INSERT,
        hashed(secret),
        request.name,
        request.role,
        request.projects,
        now,
        request.expires_at,
    )
    reason = msg("gave {name} a token with the role {role}", name=request.name, role=request.role)
    await audit_log.record(
        conn,
        "token",
        actor,
        now,
        reason,
        details={**dict(TokenInfo(**row)), "request_key": request.request_key},
    )
    return row


async def create_token(rt: Runtime, actor: Actor, request: CreateToken) -> NewToken:
    actor.require_everywhere(Permission.ADMINISTER)
    if request.expires_at and request.expires_at <= rt.now():
        raise InvalidInput(msg("expires_at is in the past"))
    secret = _new_secret()
    async with transaction(rt.pool) as conn:
        await lock(conn, "tokens")
        if request.request_key and await conn.fetchval(_WAS_ISSUED, request.request_key):
            raise Conflict(msg("This token has already been issued, and is shown only once."))
        return NewToken(token=secret, **await _insert(conn, actor, request, secret, rt.now()))


async def list_tokens(db: Database, actor: Actor) -> list[TokenInfo]:
    actor.require_everywhere(Permission.ADMINISTER)
    return [TokenInfo(**row) for row in await db.fetch("SELECT * FROM tokens ORDER BY token_id")]


async def revoke_token(rt: Runtime, actor: Actor, token_id: int) -> TokenInfo:
    actor.require_everywhere(Permission.ADMINISTER)
    async with transaction(rt.pool) as conn:
        await lock(conn, "tokens")
        row = await conn.fetchrow(_REVOKE, token_id, rt.now())
        if row is None:
            raise NotFound(msg("there is no token {token_id}", token_id=token_id))
        if not await conn.fetchval(_HAS_OWNER, rt.now()):
            raise Conflict(msg("this is the last owner's token; make another before revoking it"))
        reason = msg("revoked the {role} token of {name}", role=row["role"], name=row["name"])
        await audit_log.record(
            conn, "token", actor, rt.now(), reason, details={"token_id": token_id}
        )
    return TokenInfo(**row)


async def ensure_owner(rt: Runtime) -> str | None:
    """Makes sure that someone can sign in. Returns a token only if it had to make one up.

    `PANOUT_OWNER_TOKEN` is added once, so it stays revoked if an owner revokes it. Changing it
    ends the one before.
    """
    request = CreateToken(name=_FIRST_OWNER, role=Role.OWNER)
    async with transaction(rt.pool) as conn:
        await lock(conn, "tokens")
        if rt.settings.owner_token:
            await _adopt(conn, request, rt.settings.owner_token.get_secret_value(), rt.now())
        if await conn.fetchval(_HAS_OWNER, rt.now()):
            return None
        secret = _new_secret()
        await _insert(conn, OPERATOR, request, secret, rt.now())
        return secret


async def _adopt(conn: Connection, request: CreateToken, chosen: str, now: datetime) -> None:
    if not await conn.fetchval(_IS_KNOWN, hashed(chosen)):
        if len(chosen) < _LEAST_CHARACTERS or len(set(chosen)) < _LEAST_DIFFERENT:
            raise InvalidInput(
                msg(
                    "PANOUT_OWNER_TOKEN is too easy to guess: it needs {least_characters} "
                    "characters, {least_different} of them different. `openssl rand -hex 24` "
                    "makes one.",
                    least_characters=_LEAST_CHARACTERS,
                    least_different=_LEAST_DIFFERENT,
                )
            )
        await _insert(conn, OPERATOR, request, chosen, now)
    await conn.execute(_MARK_CHOSEN, hashed(chosen))
    for (token_id,) in await conn.fetch(_END_OTHERS, hashed(chosen), now):
        reason = msg("revoked the owner token that PANOUT_OWNER_TOKEN no longer holds")
        await audit_log.record(conn, "token", OPERATOR, now, reason, details={"token_id": token_id})
