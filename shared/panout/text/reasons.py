"""Puts a citation into words that a person can check against the record."""

import re
from collections.abc import Iterable
from functools import reduce

from panout.i18n import Language, say
from panout.judgement import Citation, Comparison, Count, Doubt, Span

_HAN = re.compile(r"[\u3400-\u9fff]")
_MOST_QUOTED = 200
_MOST_TERMS = 6

_SIGNS = dict(zip(Comparison, "<≤=≥>", strict=True))


def language_of(text: str) -> Language:
    return "zh-TW" if _HAN.search(text) else "en"


def explanation(doubt: Doubt | None, count: Count | None, language: Language) -> str | None:
    sentences = []
    if count:
        key = "link.sum_against_previous" if count.previous_since else "link.sum"
        sign = _SIGNS[count.comparison]
        sentences.append(
            say(
                key,
                language,
                counted=count.counted,
                found=count.found,
                sign=sign,
                bound=count.bound,
            )
        )
    if doubt:
        sentences.append(say(f"doubt.{doubt}", language))
    return _in_a_row(sentences, language) if sentences else None


def _in_a_row(sentences: list[str], language: Language) -> str:
    return reduce(lambda a, b: say("link.two_sentences", language, first=a, second=b), sentences)


def match_reason(
    citation: Citation,
    prediction_text: str,
    evidence_text: str | None,
    language: Language | None = None,
) -> str:
    """Quotes the deciding words and names what is missing. No `evidence_text` means erased."""
    language = language or language_of(prediction_text)
    if evidence_text is None:
        quote = say("link.erased", language)
    elif words := _excerpts(evidence_text, [citation.quote]):
        quote = say("link.quoted", language, words=words[0])
    else:
        quote = say("link.empty", language)
    missing = _excerpts(prediction_text, citation.missing)
    details = {
        f"link_finding.{citation.finding}": [quote],
        "link.terms": _excerpts(evidence_text or "", citation.terms)[:_MOST_TERMS],
        "link.joined": list(citation.joined_on),
        "link.missing": [say("link.quoted", language, words=part) for part in missing],
    }
    sentences = [
        say("link.sentence", language, label=say(key, language), items=items)
        for key, items in details.items()
        if items
    ]
    return _in_a_row(sentences, language)


def _excerpts(text: str, spans: Iterable[Span]) -> list[str]:
    excerpts = (" ".join(text[start:end].split()) for start, end in spans)
    shortened = (e if len(e) <= _MOST_QUOTED else f"{e[:_MOST_QUOTED]}…" for e in excerpts if e)
    return list(dict.fromkeys(shortened))
