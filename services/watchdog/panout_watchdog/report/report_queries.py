"""Reads from the database what skill and the one-page report are worked out from."""

import asyncio

from panout.access import Actor
from panout.i18n import Language
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.queries.selection import GROUPS, UNNAMED_PREDICTOR, Group, Selection
from panout.stats.horizons import HORIZON_SQL
from panout_watchdog.figures.recent_queries import GUESSES
from panout_watchdog.figures.skill import OutcomeCount
from panout_watchdog.gate import gate_store
from panout_watchdog.grounds import current_outcome, grounds_of
from panout_watchdog.report.content import (
    Miss,
    Report,
    Scope,
    main_language,
    most_telling,
    report_of,
)

_OUTCOME_COUNTS = f"""
    SELECT s.status, {GROUPS[Group.VALIDATED]}, {GUESSES}, count(*), s.probability, s.observed,
           coalesce({GROUPS[Group.WAITING]}, false), sum(coalesce(s.hit_probability, 0.5)),
           h.claim_kind, {HORIZON_SQL}, s.project_id, s.tags,
           s.expected_by - (date_part('isodow', s.expected_by)::int - 1), s.decision_id IS NOT NULL,
           CASE WHEN s.decision_id IS NOT NULL AND s.outcome <> 'uncertain'
                THEN coalesce(s.proposed_verdict, s.machine_verdict) END
    FROM prediction_states s LEFT JOIN prediction_validation_scores h ON h.seq = s.score_seq
    WHERE {{where}} AND {GROUPS[Group.DUE]}
    GROUP BY 1, 2, 3, 4, 6, 7, 8, 10, 11, 12, 13, 14, 15, 16
"""
_PREDICTORS = f"""
    SELECT coalesce(s.predictor, '{UNNAMED_PREDICTOR}'), count(*) FROM prediction_states s WHERE {{where}}
    GROUP BY 1 ORDER BY 2 DESC, 1
"""
_LATEST_TEXTS = (
    "SELECT prediction_text FROM prediction_states s WHERE {where} ORDER BY seq DESC LIMIT 200"
)
_LATEST_MISSES = f"""
    SELECT * FROM prediction_states s
    WHERE {{where}} AND {{is_shown}} AND {GROUPS[Group.VALIDATED]} AND s.status = 'miss'
    ORDER BY s.due_at DESC, s.seq DESC LIMIT 500
"""


async def outcome_counts_of(rt: Runtime, actor: Actor, selection: Selection) -> list[OutcomeCount]:
    where, values = selection.where(actor, rt.now(), rt.policy, hide_audited=selection.is_narrow)
    return [
        OutcomeCount(*row)
        for row in await rt.pool.fetch(_OUTCOME_COUNTS.format(where=where), *values)
    ]


async def load_report(
    rt: Runtime, actor: Actor, selection: Selection, language: Language | None
) -> Report:
    outcome_counts, predictors, texts, gates, names = await asyncio.gather(
        outcome_counts_of(rt, actor, selection),
        lookups.selected(rt, actor, selection, _PREDICTORS),
        lookups.selected(rt, actor, selection, _LATEST_TEXTS),
        gate_store.list_gates(rt, actor, selection.predictor),
        lookups.names(rt.pool),
    )
    scope = Scope(
        as_of=rt.now(),
        language=language or main_language(row[0] for row in texts),
        total=sum(row[1] for row in predictors),
        predictors=[row[0] for row in predictors],
        project=selection.project_id,
        project_names={id_: name for id_, name in names.projects.items() if actor.sees(id_)},
        tag=selection.tag,
        since=selection.since,
    )
    misses = await _misses(rt, actor, selection, scope.language)
    own_gates = [gate for gate in gates if gate.predictor in scope.predictors]
    return await asyncio.to_thread(report_of, scope, outcome_counts, misses, own_gates)


async def _misses(
    rt: Runtime, actor: Actor, selection: Selection, language: Language
) -> list[Miss]:
    rows = {
        it["prediction_id"]: it
        for it in await lookups.selected(rt, actor, selection, _LATEST_MISSES)
    }
    chosen = most_telling(Miss(**{**row, "outcome": current_outcome(row)}) for row in rows.values())
    grounds = await grounds_of(rt.pool, [rows[miss.prediction_id] for miss in chosen], language)
    return [miss.model_copy(update=grounds[miss.prediction_id]._asdict()) for miss in chosen]
