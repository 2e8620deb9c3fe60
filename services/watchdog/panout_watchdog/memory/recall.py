"""The learning memory: what the next review of a project should know."""

from collections.abc import Sequence
from datetime import date

from panout.access import Actor
from panout.db import Row
from panout.errors import NotFound
from panout.fields import Model, Moment
from panout.i18n import Language, msg, say
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.queries.selection import GROUPS, Group, Selection
from panout_watchdog.grounds import current_outcome, grounds_of, judges_verdict
from panout_watchdog.memory import edits
from panout_watchdog.memory.edits import MemoryNotes
from panout_watchdog.memory.lessons import Lesson, Past, lessons_from
from panout_watchdog.memory.mistakes import mistakes_in
from panout_watchdog.report.content import shortened

_LAST_REVIEW = """
    SELECT review_id, coalesce(review_job_id, hermes_job_id) FROM prediction_states s
    WHERE {where} AND review_id IS NOT NULL
    ORDER BY predicted_at DESC NULLS LAST, seq DESC LIMIT 1
"""
_OF_REVIEW = "SELECT * FROM prediction_states s WHERE {where} AND {is_shown} ORDER BY seq LIMIT 20"
_FOLLOW_UPS = """
    SELECT * FROM prediction_states s WHERE {where} AND status IN ('pending', 'expired')
    ORDER BY due_at DESC, seq LIMIT 10
"""
_MISSES = """
    SELECT * FROM prediction_states s WHERE {where} AND {is_shown} AND status IN ('miss', 'partial')
    ORDER BY due_at DESC, seq DESC LIMIT 10
"""
_DECIDED = """
    SELECT * FROM prediction_states s WHERE seq IN (
        SELECT seq FROM prediction_states s WHERE {where} AND {is_shown} AND decision_id IS NOT NULL
          AND prediction_id NOT IN (SELECT prediction_id FROM taken_back_predictions)
        ORDER BY decided_at DESC, seq DESC LIMIT 500)
    ORDER BY status IS NOT DISTINCT FROM coalesce(proposed_verdict, machine_verdict), decided_at DESC, seq DESC
    LIMIT 10
"""
_WITHHELD = "SELECT count(*) FROM prediction_states s WHERE {where} AND NOT {is_shown}"
_TEXTS = "SELECT prediction_id, left(prediction_text, 80) FROM prediction_states WHERE prediction_id = ANY($1)"
_IS_KNOWN = """
    SELECT EXISTS (SELECT FROM recorded_predictions WHERE project_id = $1)
        OR EXISTS (SELECT FROM source_coverage WHERE project_id = $1)
        OR EXISTS (SELECT FROM memory_notes WHERE project_id = $1)
        OR NOT EXISTS (SELECT FROM recorded_predictions)
"""
_HISTORY = f"""
    SELECT s.*,
           CASE WHEN outcome = 'late' THEN (
               SELECT date_part('epoch', min((citation ->> 'event_time')::timestamptz) - due_at) / 86400
               FROM score_links k
               WHERE k.score_seq = s.score_seq AND citation ->> 'finding' = 'after_window') END AS days_late
    FROM (SELECT *, {GROUPS[Group.VALIDATED]} AS validated FROM prediction_states s
          WHERE {{where}} AND {{is_shown}} AND s.due_at <= $1
          ORDER BY due_at DESC, seq DESC LIMIT 500) s
    ORDER BY due_at DESC, seq DESC
"""


class Recalled(Model):
    prediction_id: str
    prediction_text: str | None
    expected_by: date
    status: str
    outcome: str | None
    """Null when a person overruled the judge."""
    claim_kind: str | None
    is_checked: bool
    """Whether a person decided it. Otherwise the verdict is only the judge's."""
    overruled: str | None
    """The judge's verdict, when a person's differs."""
    reason: str | None
    """The person's."""
    evidence: str | None
    """For one that fell short, the deciding words or the count."""


class Memory(Model):
    last_review_id: str | None
    last_review: list[Recalled]
    open_follow_ups: list[Recalled]
    recent_misses: list[Recalled]
    decisions: list[Recalled]
    """What people decided lately, their corrections first."""
    lessons: list[Lesson]
    dismissed_lessons: list[Lesson] = []
    withheld: int = 0
    """Verdicts left out because this reader may yet audit them."""
    cited: dict[str, str | None]
    """The words of the predictions that the lessons cite, by id."""
    job_id: str | None
    """The last review's `hermes_job_id`, or else its id."""
    project: str | None
    project_name: str | None
    learned_at: Moment
    solution_selection: str
    market_context: str
    pls_next_checks: list[str]
    assumptions_overturned: list[str]
    next_iteration_condition: str
    notes: MemoryNotes
    """What people wrote, apart from what the ledger adds to it."""


def _past(row: Row) -> Past:
    outcome = current_outcome(row)
    return Past(
        prediction_id=row["prediction_id"],
        expected_signal_type=row["expected_signal_type"],
        status=row["status"],
        outcome=outcome,
        validated=row["validated"],
        probability=row["probability"],
        days_late=row["days_late"] if outcome else None,
        error_type=None if row["status"] == judges_verdict(row) else row["error_type"],
        claim_kind=row["claim_kind"],
        is_checked=row["decision_id"] is not None,
    )


async def _recalled(rt: Runtime, rows: Sequence[Row], language: Language) -> list[Recalled]:
    grounds, found = await grounds_of(rt.pool, rows, language), []
    for row in rows:
        reason, count, quotes = grounds[row["prediction_id"]]
        evidence = count or next((quote.words for quote in quotes), None)
        is_checked, outcome = row["decision_id"] is not None, current_outcome(row)
        found.append(
            Recalled(
                prediction_id=row["prediction_id"],
                prediction_text=row["prediction_text"] and shortened(row["prediction_text"]),
                expected_by=row["expected_by"],
                status=row["status"],
                outcome=outcome,
                claim_kind=row["claim_kind"],
                is_checked=is_checked,
                overruled=judges_verdict(row) if is_checked and outcome is None else None,
                reason=reason and shortened(reason),
                evidence=evidence if row["status"] in ("miss", "partial") else None,
            )
        )
    return found


async def learning_memory(
    rt: Runtime, actor: Actor, project_id: str | None, language: Language
) -> Memory:
    names = (await lookups.names(rt.pool)).projects
    if project_id:
        actor.require_project(project_id)
        if project_id not in names and not await rt.pool.fetchval(_IS_KNOWN, project_id):
            raise NotFound(
                msg(
                    "no prediction, source or name has the project {project_id}; if it is new, it has no memory yet",
                    project_id=project_id,
                )
            )
    selection = Selection(project_id=project_id)
    last = next(iter(await lookups.selected(rt, actor, selection, _LAST_REVIEW)), None)

    async def recalled(chosen: Selection, query: str) -> list[Recalled]:
        return await _recalled(rt, await lookups.selected(rt, actor, chosen, query), language)

    verdicts = (
        await recalled(Selection(project_id=project_id, review_id=last[0]), _OF_REVIEW)
        if last
        else []
    )
    history = [_past(row) for row in await lookups.selected(rt, actor, selection, _HISTORY)]
    patterns = lessons_from(history, rt.policy.targets.hit_rate, language)
    lessons, dismissed = await edits.applied(
        rt.pool, project_id, [*patterns, *mistakes_in(history, language)]
    )
    patterns = [each for each in patterns if each.key not in {it.key for it in dismissed}]
    ((withheld,),) = await lookups.selected(rt, actor, selection, _WITHHELD)
    cited = [id_ for lesson in lessons for id_ in lesson.prediction_ids]
    notes = await edits.notes_of(rt.pool, project_id)
    goal = say("prompt.goal", language, weeks=rt.policy.gate.weeks, **dict(rt.policy.targets))
    return Memory(
        last_review_id=last[0] if last else None,
        last_review=verdicts,
        open_follow_ups=await recalled(selection, _FOLLOW_UPS),
        recent_misses=await recalled(selection, _MISSES),
        decisions=await recalled(selection, _DECIDED),
        lessons=lessons,
        dismissed_lessons=dismissed,
        withheld=withheld,
        cited={row[0]: row[1] for row in await rt.pool.fetch(_TEXTS, cited)},
        job_id=(last[1] or last[0]) if last else None,
        project=project_id,
        project_name=names.get(project_id or ""),
        learned_at=rt.now(),
        solution_selection=notes.solution_selection,
        market_context=notes.market_context,
        pls_next_checks=list(dict.fromkeys(lesson.advice for lesson in lessons)),
        assumptions_overturned=[
            *notes.assumptions_overturned,
            *(lesson.finding for lesson in patterns if not lesson.unchecked),
        ],
        next_iteration_condition=notes.next_iteration_condition or goal,
        notes=notes,
    )
