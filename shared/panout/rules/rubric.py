"""The topics that make a prediction high-risk, whatever its predictor said."""

import re
import unicodedata
from functools import cached_property
from typing import Annotated

from pydantic import Field

from panout.fields import Id, Model
from panout.prediction import Prediction, RiskTier
from panout.text.chinese import simplified

Terms = Annotated[tuple[Id, ...], Field(min_length=1, max_length=500)]


_GAP = "…"


def _folded(text: str) -> str:
    return simplified(unicodedata.normalize("NFKC", text.replace(_GAP, "\0")).casefold())


def _forms(word: str) -> str:
    """A Latin word with its regular endings: `cut` and `cutting`, `sue` and `suing`."""
    if not (word.isascii() and word.isalpha()):
        return re.escape(word)
    stem, last = word[:-1], word[-1]
    endings = f"{last}(?:e?s|{last}?(?:ed|ing))?"
    if last == "e":
        endings = "e[sd]?|ing|ions?"
    elif last == "y":
        endings += "|ie[sd]|id"
    return f"{stem}(?:{endings})"


def _pattern(terms: tuple[str, ...]) -> re.Pattern[str]:
    """Latin terms match whole words, in any form and spacing. `…` stands for up to four words."""

    def bounded(term: str) -> str:
        parts = (re.split(r"[\s-]+", part.strip()) for part in term.split("\0"))
        body = r" (?:\S+ ){0,4}".join(r"[\s-]?".join(map(_forms, words)) for words in parts)
        before = "(?<![a-z0-9])" if term[0].isascii() else ""
        after = "s?(?![a-z0-9])" if term[-1].isascii() else ""
        return before + body + after

    return re.compile("|".join(bounded(_folded(term)) for term in terms))


class Topic(Model):
    name: Id
    terms: Terms

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return _pattern(self.terms)


class Exemption(Model):
    """An exception to the rubric. Every field that is set must match."""

    reason: Id
    topic: Id | None = None
    project_id: Id | None = None
    phrase: Id | None = None

    @property
    def names_something(self) -> bool:
        return bool(self.topic or self.project_id or self.phrase)

    def spares(self, prediction: Prediction, topic: Topic, text: str) -> bool:
        return (
            self.names_something
            and self.topic in (None, topic.name)
            and self.project_id in (None, prediction.project_id)
            and (self.phrase is None or _folded(self.phrase) in text)
        )


class Rubric(Model):
    topics: tuple[Topic, ...] = Field(max_length=50)
    exceptions: tuple[Exemption, ...] = Field(default=(), max_length=500)

    def topic_of(self, prediction: Prediction) -> str | None:
        """The first topic that the prediction touches and no exception spares."""
        text = _folded(prediction.prediction_text or "")
        for topic in self.topics:
            if topic.pattern.search(text) and not any(
                exception.spares(prediction, topic, text) for exception in self.exceptions
            ):
                return topic.name
        return None

    def applied_to(self, prediction: Prediction) -> Prediction:
        if self.topic_of(prediction) is None:
            return prediction
        return prediction.model_copy(update={"risk_tier": RiskTier.HIGH})


# Narrow on purpose: words such as "payment" or "customer" name everyday product work, and would
# send most of a shop's predictions to governance.
DEFAULT_RUBRIC = Rubric(
    topics=(
        Topic(
            name="money",
            terms=(
                "撥款",
                "增資",
                "追加預算",
                "貸款核准",
                "wire transfer",
                "funding round",
                "capital increase",
                "budget increase",
                "loan approval",
                "disburse",
                "disbursement",
            ),
        ),
        Topic(
            name="personnel",
            terms=(
                "裁員",
                "資遣",
                "解僱",
                "解雇",
                "減薪",
                "lay off",
                "lay…off",
                "pay cut",
                "salary cut",
                "cut…pay",
                "cut…salary",
                "made redundant",
                "redundancies",
                "dismissal",
            ),
        ),
        Topic(
            name="legal",
            terms=(
                "訴訟",
                "提告",
                "存證信函",
                "law suit",
                "litigate",
                "sued",
                "sues",
                "suing",
                "will sue",
                "to sue",
                "legal action",
            ),
        ),
        Topic(
            name="customer commitments",
            terms=(
                "違約",
                "賠償",
                "解約",
                "breach…contract",
                "contract termination",
                "terminate…contract",
                "contract…terminated",
                "pay…damages",
            ),
        ),
    )
)
