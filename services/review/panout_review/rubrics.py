"""Versions of the high-risk rubric."""

from collections.abc import Sequence
from typing import TypeVar

from panout.access import Actor, Permission
from panout.db import Database, lock, transaction
from panout.errors import Conflict, InvalidInput
from panout.fields import Reason, validated
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.queries import audit_log, lookups
from panout.rules.rubric import DEFAULT_RUBRIC, Rubric, Topic

T = TypeVar("T")


class VersionedRubric(Rubric):
    version: int


class ChangeRubric(Rubric):
    reason: Reason
    supersedes: int | None = None
    """The version that was edited. If given and no longer in force, the change is refused."""


def _check_exceptions(rubric: Rubric) -> None:
    topics = {None, *(topic.name for topic in rubric.topics)}
    for number, each in enumerate(rubric.exceptions):
        if not each.names_something:
            cause = msg("an exception needs a topic, a project or a phrase")
            raise InvalidInput(cause, field=f"exceptions.{number}")
        if each.topic not in topics:
            cause = msg(
                "an exception names {topic}, which is not one of the topics", topic=each.topic
            )
            raise InvalidInput(cause, field=f"exceptions.{number}")


async def rubric_in_force(db: Database, actor: Actor) -> VersionedRubric:
    version, rubric = await lookups.rubric(db)
    seen = tuple(it for it in rubric.exceptions if not it.project_id or actor.sees(it.project_id))
    return VersionedRubric(version=version, topics=rubric.topics, exceptions=seen)


async def change_rubric(rt: Runtime, actor: Actor, request: ChangeRubric) -> VersionedRubric:
    actor.require_everywhere(Permission.GOVERN)
    _check_exceptions(request)
    rubric = Rubric(topics=request.topics, exceptions=request.exceptions)
    async with transaction(rt.pool) as conn:
        await lock(conn, "rubric")
        version, _ = await lookups.rubric(conn)
        if request.supersedes not in (None, version):
            raise Conflict(
                msg(
                    "someone has changed the rubric meanwhile; it is at version {version}",
                    version=version,
                )
            )
        details = {"version": version + 1, "rubric": rubric}
        entry = await audit_log.record(
            conn, "rubric", actor, rt.now(), request.reason, details=details
        )
        await conn.execute(
            "INSERT INTO rubric_versions VALUES ($1, $2, $3)", version + 1, rubric, entry.id
        )
        changed = await rubric_in_force(conn, actor)
    rt.wake("rubric")
    return changed


async def rubric_at(db: Database, version: int) -> Rubric:
    stored = await db.fetchval(
        "SELECT rubric FROM rubric_versions WHERE version = $1::bigint", version
    )
    return Rubric(**stored) if stored else DEFAULT_RUBRIC


def merged_rubric(base: Rubric, mine: Rubric, theirs: Rubric) -> Rubric:
    """Two edits of one rubric. What either added is there, and what either removed is gone."""

    def both(old: Sequence[T], ours: Sequence[T], others: Sequence[T]) -> tuple[T, ...]:
        kept = (
            each
            for each in (*ours, *others)
            if each not in old or (each in ours and each in others)
        )
        return tuple(dict.fromkeys(kept))

    terms = [{topic.name: topic.terms for topic in each.topics} for each in (base, mine, theirs)]
    topics = [
        Topic(name=name, terms=kept)
        for name in {**terms[1], **terms[2]}
        if (kept := both(*(each.get(name, ()) for each in terms)))
    ]
    names = {None, *(topic.name for topic in topics)}
    exceptions = both(base.exceptions, mine.exceptions, theirs.exceptions)
    return validated(
        Rubric, {"topics": topics, "exceptions": [it for it in exceptions if it.topic in names]}
    )
