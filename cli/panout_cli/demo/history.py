"""Plays the story through the services, on a clock that jumps from week to week."""

import asyncio
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from panout.access import OPERATOR, SYSTEM, Actor, Role
from panout.bus import outbox
from panout.db import transaction
from panout.errors import Conflict
from panout.events import EvidenceSubmitted, ReviewCompleted
from panout.fields import validated
from panout.names import Names
from panout.policy import AuditPolicy, Policy
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.rules.status import SETTLED
from panout_cli.demo import story
from panout_cli.terminal import progress
from panout_cli.wiring import running
from panout_evidence import sync_batch
from panout_lab.promotion import hold_trial
from panout_ledger import give_names, sweep_statuses
from panout_review import CreateToken, Decide, create_token, decide, draw_audits, queue_items
from panout_scorer import BackendRunner, load_judge
from panout_watchdog import EditNotes, RuleChecker, edit_notes

_PATIENCE_SECONDS = 300
_LEAD = "示範審核員 (demo)"
_SOURCES = {
    "git": ["github_commit"],
    "line": ["signal"],
    "pls": ["action_item", "deliverable", "person_reflection"],
}
_REASONS = {
    "hit": "已對照紀錄，期限內完成。",
    "partial": "只完成一部分，或不是由負責人完成。",
    "miss": "期限內沒有留下完成的紀錄。",
    "void": "沒有寫明對象，無法驗證。",
}
_ERROR_TYPES = {
    "hit": "missed_evidence",
    "partial": "wrong_owner",
    "miss": "wrong_link",
    "void": "vague_prediction",
}
_NOTES = {
    "project_id": "shop",
    "solution_selection": "先做結帳與物流，會員功能延到下一季。",
    "market_context": "年底檔期前兩週凍結上線。",
    "assumptions_overturned": ["原以為串接第三方服務一週內可以完成。"],
}
_CONTENTS = (
    "SELECT EXISTS (SELECT FROM prediction_states), EXISTS (SELECT FROM tokens WHERE name = $1)"
)
_IS_BUSY = """
    SELECT EXISTS (SELECT FROM outbox WHERE sent_at IS NULL) OR EXISTS (SELECT FROM scoring_backlog)
        OR EXISTS (SELECT FROM prediction_states s LEFT JOIN scoring_state t USING (prediction_id)
                   WHERE t.score_seq IS NULL OR t.score_seq IS DISTINCT FROM s.score_seq OR wake_at <= $1)
"""


@dataclass
class _Clock:
    time: datetime

    def __call__(self) -> datetime:
        return self.time


async def prepare(rt: Runtime, *, show_token: bool) -> None:
    has_predictions, is_demo = (await rt.pool.fetch(_CONTENTS, _LEAD))[0]
    if has_predictions and not is_demo:
        raise Conflict(
            f"{rt.settings.data_dir} holds real predictions; give the demo its own folder"
        )
    if not has_predictions:
        await play(rt)
    token = rt.settings.owner_token
    shown = token.get_secret_value() if token and show_token else "your PANOUT_OWNER_TOKEN"
    print("The demo's projects, teams and history are made up; the verdicts are the real judge's.")
    print(f"Open the console below, sign in with {shown} and start at the review queue.")


async def play(rt: Runtime) -> None:
    today = rt.now()
    weeks = story.weeks(today.astimezone(rt.policy.scoring.time_zone))
    reviews = [review for week in weeks for review in week]
    clock = _Clock(weeks[0][0].at)
    # So small a team audits more than the default share, or its queue could open empty.
    rt = replace(rt, now=clock, policy=Policy(audit=AuditPolicy(rate=0.6)))
    lead = await _introduce(rt)
    truths = {id: truth for review in reviews for id, truth in review.truths.items()}
    judge = await asyncio.to_thread(load_judge)
    with progress("Living through eight weeks") as advance:
        async with running(rt, ("ledger", "scorer", "review"), judge):
            for number, week in enumerate(weeks, 1):
                clock.time = week[0].at
                await _publish(rt, [review.payload() for review in week])
                await _collect(rt, reviews)
                if number < len(weeks):
                    clock.time += timedelta(hours=5)
                    doubted = [id for r in reviews if r.week == number - 2 for id in r.doubted]
                    await _work_through_queue(rt, lead, truths, doubted)
                advance(number, len(weeks))
            clock.time = today - timedelta(minutes=10)
            unusable = {"prediction_text": "Docs will move", "expected_by": "soon"}
            await _publish(
                rt, [{"review_id": "atlas-retry", "project_id": "atlas", "predictions": [unusable]}]
            )
            await _collect(rt, reviews)
    with progress("Trying other judges") as advance:
        await hold_trial(rt, BackendRunner(judge, rt.policy), ["semantic"], advance)
    await edit_notes(rt, lead, validated(EditNotes, _NOTES))
    checker = RuleChecker()
    for _ in range(2):  # A breach becomes an alert when a later round confirms it.
        clock.time += timedelta(minutes=1)
        await checker.run(rt)


async def _introduce(rt: Runtime) -> Actor:
    projects = {project["id"]: project["name"] for project in story.DATA["projects"]}
    await give_names(rt, OPERATOR, Names(projects=projects, people=story.DATA["people"]))
    made = await create_token(rt, OPERATOR, CreateToken(name=_LEAD, role=Role.GOVERNANCE))
    return Actor(token_id=made.token_id, name=made.name, role=made.role)


async def _publish(rt: Runtime, payloads: list[story.Row]) -> None:
    async with transaction(rt.pool) as conn:
        await outbox.add(conn, rt.now(), *(ReviewCompleted(**each) for each in payloads))


async def _collect(rt: Runtime, reviews: list[story.Review]) -> None:
    """Syncs every source up to now, and waits for the verdicts."""
    happened = [
        record | {"event_time": record["event_time"].isoformat()}
        for review in reviews
        for record in review.records
        if record["event_time"] <= rt.now()
    ]
    for project in (each["id"] for each in story.DATA["projects"]):
        for source, types in _SOURCES.items():
            request = {
                "evidence": [
                    r for r in happened if r["project_id"] == project and r["source_type"] in types
                ],
                "source": f"{project}-{source}",
                "project_id": project,
                "source_types": types,
                "signal_types": ["message"],
                "synced_through": rt.now().isoformat(),
            }
            await sync_batch(rt, SYSTEM, validated(EvidenceSubmitted, request))
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while await rt.pool.fetchval(_IS_BUSY, rt.now()):
            rt.wake("scoring")
            await asyncio.sleep(0.05)
    await sweep_statuses(rt)
    await draw_audits(rt)


async def _work_through_queue(
    rt: Runtime, lead: Actor, truths: dict[str, str], doubted: list[str]
) -> None:
    waiting = [item.prediction_id for item in await queue_items(rt.pool, lead)]
    for id in dict.fromkeys([*waiting, *doubted]):
        row = await lookups.prediction_state(rt.pool, lead, id)
        truth, machine = (
            truths[id],
            row["proposed_verdict"] or row["machine_verdict"],
        )
        is_correction = truth == "void" or (machine in SETTLED and machine != truth)
        request = {
            "verdict": truth,
            "reason": _REASONS[truth],
            "error_type": _ERROR_TYPES[truth] if is_correction else None,
            "supersedes": row["decision_id"],
        }
        await decide(rt, lead, id, validated(Decide, request))
