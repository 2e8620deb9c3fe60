"""The one-page report of `panout verify`, from verdicts in memory."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta, tzinfo

from panout.evidence import Evidence
from panout.i18n import Language
from panout.judgement import Status, Verdict
from panout.queries.selection import UNNAMED_PREDICTOR
from panout.result import Result
from panout.rules.status import SETTLED
from panout.rules.window import due_at, window_of
from panout.stats.headline import expected_hits
from panout.stats.horizons import horizon_of
from panout.text.reasons import explanation
from panout_console.timeline import ShownRecord, Timeline
from panout_scorer import Verified
from panout_watchdog import (
    Miss,
    OutcomeCount,
    Report,
    Scope,
    main_language,
    most_telling,
    quotes_of,
    report_of,
)

Records = Mapping[str, Evidence]


def report_from(
    verified: Sequence[Verified],
    records: Records,
    zone: tzinfo,
    as_of: datetime,
    language: Language | None,
) -> Report:
    results = [each.result for each in verified]
    predictors = Counter(each.predictor or UNNAMED_PREDICTOR for each in results)
    projects = {each.project_id for each in results}
    scope = Scope(
        as_of=as_of,
        language=language or main_language(each.prediction_text for each in results),
        total=len(results),
        predictors=[name for name, _ in predictors.most_common()],
        project=projects.pop() if len(projects) == 1 else None,
        project_names={
            it.project_id: it.project_name for it in results if it.project_id and it.project_name
        },
    )
    due = {each.result.prediction_id: each for each in verified if each.is_due}
    missed = (
        it.result
        for it in due.values()
        if it.result.status is Status.MISS and it.judgement.observed
    )
    misses = [
        _with_grounds(miss, due[miss.prediction_id], records, scope.language)
        for miss in most_telling(Miss(**dict(result)) for result in missed)
    ]
    return report_of(scope, [outcome_count_of(each, zone) for each in due.values()], misses, None)


def outcome_count_of(verified: Verified, zone: tzinfo) -> OutcomeCount:
    result, judgement = verified.result, verified.judgement
    window = window_of(result, zone)
    return OutcomeCount(
        status=result.status,
        is_validated=judgement.observed and result.status in SETTLED,
        as_before=judgement.guesses.as_before,
        all_done=judgement.guesses.all_done,
        probability=result.probability,
        is_observed=judgement.observed,
        is_waiting=judgement.observed and judgement.verdict is Verdict.NEEDS_HUMAN_REVIEW,
        expected_hits=expected_hits([judgement.hit_probability]),
        claim_kind=judgement.claim_kind,
        horizon=horizon_of(window.closes - window.opens) if window else None,
        project_id=result.project_id,
        tags=result.tags,
        week=result.expected_by - timedelta(days=result.expected_by.weekday()),
    )


def _with_grounds(miss: Miss, verified: Verified, records: Records, language: Language) -> Miss:
    judgement = verified.judgement
    if judgement.count:
        return miss.model_copy(update={"explanation": explanation(None, judgement.count, language)})
    quotes = quotes_of(judgement.citations, judgement.nearest, lambda id_: records[id_].content)
    return miss.model_copy(update={"quotes": quotes})


def timeline_of(verified: Verified, records: Records, zone: tzinfo) -> tuple[Result, Timeline]:
    result, cited = verified.result, verified.judgement.citations
    shown = [
        ShownRecord(records[c.evidence_id], c, c in cited)
        for c in (*cited, *verified.judgement.nearest)
    ]
    shown.sort(key=lambda each: each.record.event_time)
    closes = due_at(result.expected_by, zone)
    return result, Timeline(result.predicted_at or closes, closes, shown)
