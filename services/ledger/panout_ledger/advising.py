"""Looks over new predictions for what will make them hard to judge."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cache, partial
from zoneinfo import ZoneInfo

import structlog

from panout.access import Actor
from panout.db import Database
from panout.i18n import msg
from panout.prediction import Prediction, RiskTier
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.report import RowProblem, notice
from panout.rules.coverage import settling_sources
from panout.rules.rubric import Rubric
from panout.rules.window import due_at
from panout_ledger import advice
from panout_ledger.store import LedgerEntry, RecordedText, claims_like

log = structlog.get_logger()

# The judge reads a month of evidence for each. A backfill is told by its verdicts instead.
_MOST_TO_JUDGE = 200
_FAR_AHEAD_DAYS = 330
_IMPORT_SECONDS = 3
_DRY_RUN_SECONDS = 45


def entries_of(rows: Iterable[tuple[int, Prediction]], rubric: Rubric) -> list[LedgerEntry]:
    entries = []
    for row, prediction in rows:
        text = prediction.prediction_text
        topic = None if prediction.risk_tier is RiskTier.HIGH else rubric.topic_of(prediction)
        key = advice.repeat_key(text) if text else None
        entries.append(
            LedgerEntry(prediction, row, topic, key, bool(text and advice.is_vague(text)))
        )
    return entries


async def mark_repeats(db: Database, entries: Sequence[LedgerEntry], zone: ZoneInfo) -> None:
    """A prediction repeats one with the same words and project that is open when it is made."""
    closes = cache(partial(due_at, zone=zone))
    fresh = [
        (
            entry,
            RecordedText(
                p.prediction_id,
                p.project_id,
                entry.repeat_key,
                p.predicted_at,
                closes(p.expected_by),
            ),
        )
        for entry in entries
        if entry.repeat_key and (p := entry.prediction).project_id and p.predicted_at
    ]
    alike: dict[tuple[str, str], list[tuple[LedgerEntry | None, RecordedText]]] = defaultdict(list)
    for claim in await claims_like(db, [claim for _, claim in fresh]):
        alike[claim.project_id, claim.repeat_key].append((None, claim))
    for entry, claim in fresh:
        alike[claim.project_id, claim.repeat_key].append((entry, claim))
    for group in alike.values():
        (_, longest), *later = sorted(group, key=lambda pair: pair[1].predicted_at)
        for newcomer, claim in later:
            if newcomer and claim.predicted_at < longest.due_at:
                newcomer.repeats = longest.prediction_id
            longest = max(longest, claim, key=lambda each: each.due_at)


def wording_warnings(entries: Iterable[LedgerEntry]) -> list[RowProblem]:
    warnings = []
    for entry in entries:
        messages: list[str] = []
        if entry.is_vague:
            messages.append(advice.VAGUE)
        elif advice.is_bundled(entry.prediction.prediction_text or ""):
            messages.append(advice.BUNDLED)
        if entry.repeats:
            messages.append(advice.repeats(entry.repeats))
        if entry.risk_topic:
            messages.append(
                msg(
                    "this touches {topic}, so the rubric makes it high-risk", topic=entry.risk_topic
                )
            )
        warnings += [
            RowProblem(row=entry.row, field="prediction_text", message=m) for m in messages
        ]
    return warnings


async def slip_warnings(
    db: Database, actor: Actor, entries: Sequence[LedgerEntry], now: datetime
) -> list[RowProblem]:
    """What can be saved, but was probably mistyped."""
    known = set(filter(actor.sees, await lookups.projects(db))) if entries else set()
    alike = {project_id.casefold(): project_id for project_id in known}
    warnings = []
    for entry in entries:
        prediction, found = entry.prediction, {}
        project_id, made = prediction.project_id, prediction.predicted_at or now
        if project_id and project_id not in known and (meant := alike.get(project_id.casefold())):
            known.add(project_id)
            found["project_id"] = msg(
                "{given} would be a new project; did you mean {meant}?",
                given=project_id,
                meant=meant,
            )
        if made > now + timedelta(days=1):
            found["predicted_at"] = msg(
                "this was made on {day}, which is in the future", day=made.date()
            )
        if (days := (prediction.expected_by - made.date()).days) > _FAR_AHEAD_DAYS:
            found["expected_by"] = msg(
                "the deadline is {days} days ahead; check the year", days=days
            )
        warnings += [RowProblem(row=entry.row, field=k, message=v) for k, v in found.items()]
    return warnings


async def source_warnings(
    db: Database, entries: Sequence[LedgerEntry], *, strict: bool
) -> list[RowProblem]:
    """One warning for each project and signal type, on the first row that expects it.

    Predictions usually arrive before a project's first sync, so a project with no source at all
    is mentioned only when `strict`.
    """
    first = {
        (p.project_id, p.expected_signal_type): entry
        for entry in reversed(entries)
        if (p := entry.prediction).project_id
    }
    sources = defaultdict(list)
    for each in await lookups.coverage(db, {project_id for project_id, _ in first}):
        sources[each.project_id].append(each)
    return [
        RowProblem(
            row=entry.row, field="expected_signal_type", message=advice.no_source(project, kind)
        )
        for (project, kind), entry in first.items()
        if (strict or sources[project]) and not settling_sources(entry.prediction, sources[project])
    ]


async def already_true_warnings(
    rt: Runtime, rows: Sequence[tuple[int, Prediction]], *, dry_run: bool = False
) -> list[RowProblem]:
    if rt.already_true is None or not 0 < len(rows) <= _MOST_TO_JUDGE:
        return []
    try:
        async with asyncio.timeout(_DRY_RUN_SECONDS if dry_run else _IMPORT_SECONDS):
            found = await rt.already_true(rt.pool, [prediction for _, prediction in rows], rt.now())
    except Exception as error:  # Advice must never cost a prediction its place in the ledger.
        log.warning("advice_skipped", error=repr(error))
        unchecked = notice(msg("the judge could not check in time whether these were already true"))
        return [unchecked] if dry_run else []
    zone = rt.policy.scoring.time_zone
    return [
        RowProblem(
            row=row,
            field="prediction_text",
            message=advice.already_true(cited.source_id, cited.event_time.astimezone(zone).date()),
        )
        for row, prediction in rows
        if (cited := found.get(prediction.prediction_id))
    ]
