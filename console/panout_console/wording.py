"""The console's phrases, and how it writes numbers and times."""

import re
import tomllib
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path

from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from panout.fields import Language

UNKNOWN = "—"
_FAULT = re.compile(r"([a-z ]+) (?:unknown|(\S+), (under|over) (\S+))")
PHRASES: dict[str, list[str]] = {
    f"{section}.{key}": pair
    for section, pairs in tomllib.loads(
        Path(__file__).with_name("phrases.toml").read_text("utf-8")
    ).items()
    for key, pair in pairs.items()
}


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
        return PHRASES[key][self.language == "en"].format(**values)

    def label(self, section: str, value: str | None) -> str:
        """The name of a value. One that a team made up, such as a signal type, is its own name."""
        key = f"{section}.{value}"
        return self.say(key) if key in PHRASES else value or UNKNOWN

    def first(self, *keys: str) -> str:
        """The first of these phrases that exists, so the most specific goes first."""
        return self.say(next(key for key in keys if key in PHRASES))

    def fault(self, text: str) -> str:
        """A ruling's fault, which the lab stores as `cases 6, under 50`. Others stay as they are."""
        found = _FAULT.fullmatch(text)
        if found is None:
            return text
        name = self.label("lab", found[1].replace(" ", "_"))
        return self.say(f"lab.{found[3] or 'unknown'}", name=name, value=found[2], limit=found[4])

    def day(self, moment: datetime) -> str:
        return moment.astimezone(self.zone).date().isoformat()

    def time(self, moment: datetime | None) -> str:
        return f"{moment.astimezone(self.zone):%Y-%m-%d %H:%M}" if moment else UNKNOWN

    def figure(self, value: float | None, name: str = "") -> str:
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
        return f"{value:.0%}"
