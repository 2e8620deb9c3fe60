"""The weekly digest: the figures, the misses and the decisions that wait."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from panout.access import SYSTEM
from panout.i18n import Language
from panout.policy import Policy
from panout.process.runtime import Runtime
from panout.queries.selection import Selection
from panout_watchdog.alerts.wording import one_line, say
from panout_watchdog.figures import figure_queries
from panout_watchdog.figures.formulas import FIVE, Figures
from panout_watchdog.notify import deliveries, notices

_WEEK = timedelta(days=7)
_FORMATS = {"time_to_validation": ".1f", "review_quality_delta": "+.0%"}
_MISSES = """
    SELECT coalesce(prediction_text, prediction_id) FROM prediction_states
    WHERE status = 'miss' AND due_at > $1 AND due_at <= $2 ORDER BY due_at DESC, seq LIMIT 5
"""
_WAITING = """
    SELECT coalesce(prediction_text, prediction_id), count(*) OVER ()
    FROM review_queue JOIN recorded_predictions USING (prediction_id) ORDER BY urgency, since LIMIT 5
"""


def digest_day(now: datetime, policy: Policy) -> date:
    """The day of the latest digest that has fallen due."""
    local = now.astimezone(policy.scoring.time_zone) - timedelta(hours=policy.alerts.digest_hour)
    return local.date() - timedelta(days=(local.weekday() - policy.alerts.digest_weekday) % 7)


def lines_of(
    figures: Figures, misses: Sequence[str], waiting: Sequence[str], queued: int, language: Language
) -> list[str]:
    lines = []
    for name in ("estimated_hit_rate", *FIVE) if figures.waiting else FIVE:
        figure = getattr(figures, name)
        value = (
            say("unknown", language)
            if figure.value is None
            else format(figure.value, _FORMATS.get(name, ".0%"))
        )
        lines.append(
            say("figure", language, name=say(name, language), value=value, count=figure.count)
        )
    for key, count, texts in (
        ("misses", figures.counts["misses"], misses),
        ("waiting", queued, waiting),
    ):
        lines += ["", say(key, language, count=count), *(f"• {one_line(text)}" for text in texts)]
    return lines


async def send_digest(rt: Runtime) -> None:
    day = digest_day(rt.now(), rt.policy)
    topic = f"digest {day}"
    readers = {
        name
        for name, each in rt.policy.recipients.items()
        if each.roles and notices.read_by_people(each.channels)
    }
    readers -= await deliveries.told_within(rt, rt.pool, topic, 2 * _WEEK)
    if not readers:
        return
    end = datetime.combine(day, time.min, rt.policy.scoring.time_zone)
    figures = await figure_queries.overall_figures(
        rt, SYSTEM, Selection(since=end - _WEEK, until=end)
    )
    if not figures.counts["due"]:
        return
    # The change in quality compares the latest 40, which one week seldom holds.
    delta = (
        await figure_queries.overall_figures(rt, SYSTEM, Selection(until=end))
    ).review_quality_delta
    figures = figures.model_copy(update={"review_quality_delta": delta})
    misses = [row[0] for row in await rt.pool.fetch(_MISSES, end - _WEEK, end)]
    waiting = await rt.pool.fetch(_WAITING)
    for name in readers:
        recipient = rt.policy.recipients[name]
        queued = waiting[0][1] if waiting else 0
        lines = lines_of(figures, misses, [row[0] for row in waiting], queued, recipient.language)
        title = say("digest", recipient.language, start=day - _WEEK, end=day - timedelta(days=1))
        notice = notices.plain("digest", title, lines, rt.settings.console_url, name, recipient)
        await deliveries.enqueue(
            rt, rt.pool, topic, notice, notices.read_by_people(recipient.channels)
        )
