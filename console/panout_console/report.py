"""`panout verify --format html`: one page that needs no server and loads nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from panout.evidence import Evidence, distinct
from panout.policy import Policy
from panout.reasons import language_of
from panout.status import coverage_of, headline_of
from panout.window import due_at
from panout_console.exhibits import Exhibit, Timeline
from panout_console.rendering import STATIC, environment

if TYPE_CHECKING:
    from panout_scorer.verify import Verified


def _timeline(each: "Verified", records: Mapping[str, Evidence], policy: Policy) -> Timeline:
    cited, nearest = each.judgement.citations, each.judgement.nearest
    exhibits = [Exhibit(records[c.evidence_id], c, c in cited) for c in (*cited, *nearest)]
    closes = due_at(each.result.expected_by, policy.scoring.time_zone)
    exhibits.sort(key=lambda exhibit: exhibit.record.event_time)
    return Timeline(each.result.predicted_at or closes, closes, exhibits)


def render_report(
    verified: Sequence["Verified"], records: Sequence[Evidence], policy: Policy, as_of: datetime
) -> str:
    """In the language of most of the predictions."""
    languages = Counter(language_of(each.result.prediction_text or "") for each in verified)
    env = environment(
        "en" if languages["en"] > languages["zh-TW"] else "zh-TW", policy.scoring.time_zone
    )
    by_id = {record.evidence_id: record for record in distinct(records)}
    due = [each.judgement for each in verified if each.is_due]
    return env.get_template("report.html").render(
        stylesheet="".join(
            (STATIC / name).read_text("utf-8") for name in ("base.css", "parts.css")
        ),
        cases=[(each.result, _timeline(each, by_id, policy)) for each in verified],
        statuses=Counter(each.result.status for each in verified),
        figures=headline_of(due),
        coverage=coverage_of(due),
        policy=policy,
        as_of=as_of,
    )
