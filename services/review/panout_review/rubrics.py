"""Versions of the high-risk rubric."""

from typing import Self

from pydantic import model_validator

from panout import audit, lookups
from panout.access import Actor, Permission
from panout.db import Database, lock, transaction
from panout.errors import Conflict
from panout.fields import Reason
from panout.rubric import Rubric
from panout.runtime import Runtime


class VersionedRubric(Rubric):
    version: int


class ChangeRubric(Rubric):
    reason: Reason
    supersedes: int | None = None
    """The version that was edited. If given and no longer in force, the change is refused."""

    @model_validator(mode="after")
    def _exceptions_name_something(self) -> Self:
        topics = {None, *(topic.name for topic in self.topics)}
        for each in self.exceptions:
            if not each.names_something:
                raise ValueError("an exception needs a topic, a project or a phrase")
            if each.topic not in topics:
                raise ValueError(f"an exception names {each.topic}, which is not one of the topics")
        return self


async def in_force(db: Database, actor: Actor) -> VersionedRubric:
    version, rubric = await lookups.rubric(db)
    seen = tuple(it for it in rubric.exceptions if not it.project_id or actor.sees(it.project_id))
    return VersionedRubric(version=version, topics=rubric.topics, exceptions=seen)


async def change(rt: Runtime, actor: Actor, request: ChangeRubric) -> VersionedRubric:
    actor.require_everywhere(Permission.GOVERN)
    rubric = Rubric(topics=request.topics, exceptions=request.exceptions)
    async with transaction(rt.pool) as conn:
        await lock(conn, "rubric")
        version, _ = await lookups.rubric(conn)
        if request.supersedes not in (None, version):
            raise Conflict(f"someone has changed the rubric meanwhile; it is at version {version}")
        details = {"version": version + 1, "rubric": rubric}
        entry = await audit.record(conn, "rubric", actor, rt.now(), request.reason, details=details)
        await conn.execute(
            "INSERT INTO rubric_versions VALUES ($1, $2, $3)", version + 1, rubric, entry.id
        )
        changed = await in_force(conn, actor)
    rt.wake("rubric")
    return changed
