"""What the watchdog says to people, in their language."""

import re
from collections.abc import Sequence

from panout import i18n
from panout.i18n import Language
from panout_watchdog.alerts.rules import Condition, Metric

_NOT_ONE_LINE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


def say(key: str, language: Language, **values: object) -> str:
    return i18n.say(f"notice.{key}", language, **values)


def one_line(text: str | None, most: int = 80) -> str:
    """Users' text on one line, so that it cannot pass for a line of Panout's own."""
    line = _NOT_ONE_LINE.sub(" ", text or "").strip()
    return line if len(line) <= most else f"{line[: most - 1]}…"


def alert_headline(metric: Metric, value: float, threshold: float, language: Language) -> str:
    return i18n.say(f"alert_headline.{metric}", language, value=value, threshold=threshold)


def recovery(metric: Metric, value: float, language: Language) -> str:
    return i18n.say(f"alert_recovery.{metric}", language, value=value)


def already_done(metric: Metric, language: Language, *, is_paused: bool) -> str:
    key = "alert_done.paused" if is_paused else f"alert_done.{metric}"
    return i18n.say(key if i18n.has(key) else "alert_done.nothing", language)


def remediation(
    metric: Metric, notes: Sequence[str], conditions: Sequence[Condition], language: Language
) -> str:
    causes: Sequence[str] = conditions or [metric.value]
    phrases = [i18n.say(f"alert_remedy.{each}", language) for each in causes]
    advice = say("between_remedies", language).join(phrases)
    if metric is Metric.EVIDENCE_COVERAGE and language != "en":
        parts = (note.partition(": ") for note in notes)
        notes = [
            f"{i18n.label('signal_type', kind, language)}: {source}" for kind, _, source in parts
        ]
    return f"{advice} ({one_line(', '.join(notes), 300)})" if notes else advice
