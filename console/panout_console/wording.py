"""The console's phrases, and how it writes numbers and times."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any

from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from panout import i18n
from panout.i18n import Language
from panout.report import RowProblem

UNKNOWN = "—"


def preferred(accept_language: str) -> Language:
    """The one that the browser likes best. Chinese if it names none, English if only others."""
    accepted = parse_accept_header(accept_language or "*", LanguageAccept)
    by_language = LanguageAccept((tag.partition("-")[0], quality) for tag, quality in accepted)
    return "zh-TW" if by_language.best_match(["zh", "en"]) == "zh" else "en"


@dataclass(frozen=True)
class Wording:
    language: Language
    zone: tzinfo

    def say(self, key: str, /, **values: object) -> str:
        return i18n.say(key, self.language, **values)

    def label(self, section: str, value: str | None) -> str:
        return i18n.label(section, value, self.language) if value else UNKNOWN

    def first(self, *keys: str, **values: object) -> str:
        """The first of these phrases that exists, so the most specific goes first."""
        return self.say(next(filter(i18n.has, keys)), **values)

    def message(self, message: str | Mapping[str, Any] | RowProblem) -> str:
        text = message.coded if isinstance(message, RowProblem) else message
        return i18n.translated(text, self.language)

    def day(self, moment: datetime) -> str:
        return moment.astimezone(self.zone).date().isoformat()

    def time(self, moment: datetime | None) -> str:
        return f"{moment.astimezone(self.zone):%Y-%m-%d %H:%M}" if moment else UNKNOWN

    def figure(self, value: float | None, name: str = "", target: float | None = None) -> str:
        """A rate that would round to a target which it does not equal gets a decimal."""
        if value is None:
            return UNKNOWN
        if name == "time_to_validation":
            return self.say("unit.days", n=f"{value:.1f}")
        if name == "brier_skill":
            return f"{value:+.2f}"
        if name == "review_quality_delta" or name.startswith("margin"):
            return f"{round(value * 100):+}"
        if name == "likelihood_ratio":
            return f"{value:,.1f}"
        if name in ("validations", "audited", "overdue_reviews"):
            return f"{value:,.0f}"
        if target is not None and round(value - target, 9) and f"{value:.0%}" == f"{target:.0%}":
            return f"{value:.1%}" if f"{value:.1%}" != f"{target:.1%}" else f"{value:.2%}"
        return f"{value:.0%}"
