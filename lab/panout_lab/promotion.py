"""Trials against a frozen gate, and an owner's decision on what they show."""

from collections.abc import Callable, Sequence
from typing import Literal

from panout.access import Actor, Permission
from panout.db import Database, lock, transaction
from panout.errors import Conflict, InvalidInput, NotFound
from panout.fields import Id, Model, Moment, Reason
from panout.i18n import msg
from panout.policy.backends import LabPolicy
from panout.process.runtime import Runtime
from panout.queries import audit_log
from panout_lab import golden
from panout_lab.gate import Ruling, rulings_of
from panout_lab.report import Report, evaluate
from panout_lab.runs import run_backends
from panout_scorer import (
    EVERY_FAMILY,
    LOCAL,
    BackendRunner,
    backend_named,
    current_choice,
    is_current,
    request_undecided,
)

_FREEZE = "INSERT INTO frozen_gates (golden_version, criteria, frozen_at) VALUES ($1, $2, $3) RETURNING gate_id"
_KEEP = "INSERT INTO lab_runs (gate_id, report, rulings) VALUES ($1, $2, $3) RETURNING run_id"
_RUNS = """
    SELECT run_id, report ->> 'dataset' AS dataset, report ->> 'mode' AS mode, report ->> 'made_at' AS made_at,
           rulings, criteria
    FROM lab_runs LEFT JOIN frozen_gates USING (gate_id) ORDER BY run_id DESC LIMIT 50
"""
_LATEST_RULINGS = (
    "SELECT run_id, rulings FROM lab_runs WHERE gate_id IS NOT NULL ORDER BY run_id DESC LIMIT 1"
)
_PROMOTE = """
    INSERT INTO promotions VALUES ($1, $2, $3, $4)
    ON CONFLICT (family) DO UPDATE SET backend = $2, fingerprint = $3, audit_id = $4
"""


class RunSummary(Model):
    run_id: int
    dataset: str
    mode: str
    made_at: Moment
    criteria: LabPolicy | None
    """The gate that was frozen for it, if it was a trial."""
    rulings: list[Ruling]


class Lab(Model):
    reader: str
    """The backend that reads every family with no promotion."""
    promoted: dict[str, str]
    """By family, the backend that reads in place of the local judge."""
    runs: list[RunSummary]


class Promote(Model):
    family: Literal[
        "github_commit", "action_completed", "status_change", "message", "any", "custom"
    ]
    backend: Id
    """`local` rolls a promotion back."""
    reason: Reason


class ChooseReader(Model):
    backend: Id
    """`local`, `llm`, `cascade`, or one of the policy's backends."""
    reason: Reason
    supersedes: Id | None = None
    """The reader that this one replaces."""


async def hold_trial(
    rt: Runtime, runner: BackendRunner, names: Sequence[str], progress: Callable[[int, int], None]
) -> tuple[Report, list[Ruling]]:
    """The named backends and the local judge, on the golden set's held-out cases."""
    limits, version = rt.policy.lab, await golden.current_version(rt)
    dataset = (await golden.golden_set(rt, version)).only(golden.HELD_OUT)
    gate_id = await rt.pool.fetchval(_FREEZE, version, limits, rt.now())
    run = await run_backends(runner, dataset, [LOCAL, *names], limits.repeats, rt.now(), progress)
    report, rulings = evaluate(run, limits), rulings_of(run, limits)
    await rt.pool.execute(_KEEP, gate_id, report, rulings)
    return report, rulings


async def publish(db: Database, report: Report) -> None:
    """Shows a report in the console. It can promote nothing."""
    await db.execute(_KEEP, None, report, [])


async def overview(rt: Runtime, actor: Actor) -> Lab:
    actor.require_everywhere(Permission.READ)
    return Lab(
        reader=(await current_choice(rt.pool, rt.policy)).default.name,
        promoted={
            family: backend
            for family, backend, fingerprint, _ in await rt.pool.fetch("SELECT * FROM promotions")
            if family != EVERY_FAMILY and is_current(rt.policy, backend, fingerprint)
        },
        runs=[RunSummary(**row) for row in await rt.pool.fetch(_RUNS)],
    )


async def report_of(db: Database, actor: Actor, run_id: int) -> Report:
    actor.require_everywhere(Permission.READ)
    stored = await db.fetchval("SELECT report FROM lab_runs WHERE run_id = $1", run_id)
    if stored is None:
        raise NotFound(msg("there is no run {run_id}", run_id=run_id))
    return Report(**stored)


async def promote(rt: Runtime, actor: Actor, request: Promote) -> audit_log.AuditEntry:
    """It applies to predictions as they are next scored; a replay applies it to the past."""
    actor.require_everywhere(Permission.ADMINISTER)
    details: dict[str, object] = {"family": request.family, "backend": request.backend}
    async with transaction(rt.pool) as conn:
        if request.backend == LOCAL:
            if not await conn.fetchval(
                "DELETE FROM promotions WHERE family = $1 RETURNING true", request.family
            ):
                raise Conflict(msg("the local judge already reads {family}", family=request.family))
            return await audit_log.record(
                conn, "backend", actor, rt.now(), request.reason, details=details
            )
        fingerprint = backend_named(rt.policy, request.backend).fingerprint
        run_id, rulings = await conn.fetchrow(_LATEST_RULINGS) or (None, [])
        winners = [(r["family"], r["backend"], r["fingerprint"]) for r in rulings if r["wins"]]
        if (request.family, request.backend, fingerprint) not in winners:
            raise Conflict(
                msg(
                    "{backend}, as it is now configured, did not win {family} in the latest "
                    "trial; run `panout lab trial`",
                    backend=request.backend,
                    family=request.family,
                )
            )
        entry = await audit_log.record(
            conn, "backend", actor, rt.now(), request.reason, details=details | {"run_id": run_id}
        )
        await conn.execute(_PROMOTE, request.family, request.backend, fingerprint, entry.id)
        return entry


async def choose_reader(rt: Runtime, actor: Actor, request: ChooseReader) -> audit_log.AuditEntry:
    """An owner's choice needs no trial. It applies at once to the predictions that wait for a person."""
    actor.require_everywhere(Permission.ADMINISTER)
    backend = backend_named(rt.policy, request.backend)
    if backend.unavailable or backend.is_mock:
        raise InvalidInput(
            msg(
                "{name} cannot read: {unavailable}",
                name=backend.name,
                unavailable=backend.unavailable or msg("it is a mock"),
            )
        )
    details = {"backend": backend.name, "chosen_in": "console"}
    async with transaction(rt.pool) as conn:
        await lock(conn, "reader")
        current = (await current_choice(conn, rt.policy)).default.name
        if request.supersedes not in (None, current):
            raise Conflict(
                msg("Someone has just chosen {name}. Choose again to replace it.", name=current)
            )
        entry = await audit_log.record(
            conn, "reader", actor, rt.now(), request.reason, details=details
        )
        await conn.execute(_PROMOTE, EVERY_FAMILY, backend.name, backend.fingerprint, entry.id)
        await request_undecided(conn)
    rt.wake("scoring")
    return entry
