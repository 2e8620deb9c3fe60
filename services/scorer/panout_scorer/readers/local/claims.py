"""From what the cross-encoder makes of a prediction's words to its claim."""

import re
from collections import defaultdict
from datetime import date

from panout.judgement import ClaimKind, Comparison, Counted, Doubt, Span
from panout.rules.deadlines import day_named
from panout_scorer.judge.claims import Claim, CountClaim
from panout_scorer.judge.mentions import Notes, Subject
from panout_scorer.readers.local.cross_encoder import Output
from panout_scorer.readers.local.numbers import numbers_in

_SURE, _MAY_BE_VAGUE, _MOST_PARTS = 0.9, 0.25, 6
# The rest of these heads' probability is spread over several labels.
_SURE_OF = {"counted": 0.7, "comparison": 0.7}
# A confidence in brackets, and a closing tag, say nothing of what is to happen.
_ASIDE = re.compile(r"(?i)[(（]\s*(?:信心|confidence)[^()（）]{0,12}[)）]|#[^\d\s#]\S{0,40}$")
# A wrong polarity turns a verdict over, and the cross-encoder errs when a negation meets a word
# that is negative itself, as in "will not be removed" or "will not be late". Those go to a person.
_WILL_NOT = r"(?i)(?:\bwill (?:not|never)|\bwon['’]t|\b(?:unlikely|not going|not expected) to|不[會会]|不至[於于])"
_NOT_LATE = re.compile(
    rf"{_WILL_NOT}\s*(?:be |get |再|被)?\s*"
    r"(?:delay|slip|late\b|postpone|push(?:ed)? back|miss|fail|延[期誤误後后遲迟宕]|拖|跳票|逾期|落[後后])"
)
_BEYOND_DOUBT, _LEANING = 0.99, 0.6
_FORMS = {
    "event": ClaimKind.EVENT,
    "continue": ClaimKind.CONTINUATION,
    "reply": ClaimKind.REPLY,
    "count": ClaimKind.COUNT,
    "other_count": ClaimKind.COUNT,
    "amount": ClaimKind.AMOUNT,
    "vague": ClaimKind.UNCHECKABLE,
}


def claim_of(text: str, written_on: date | None, output: Output) -> Notes:
    """Notes with no mention yet. A claim that may be a count, vague or negative is doubted."""
    sure = {
        head: label
        for head, chances in output.chances.items()
        for label in chances
        if chances[label] >= _SURE_OF.get(head, _SURE)
    }
    kinds, tags = output.chances["kind"], defaultdict[str, list[Span]](list)
    for tag, span in output.tags:
        tags[tag].append(span)
    kind = max(kinds, key=kinds.__getitem__)
    form, count = _FORMS[kind], None
    chance_of_not = _chance_of_not(text, output.chances["polarity"]["not"])
    if form is ClaimKind.COUNT:
        count = _count(text, sure, tags)
        is_clear = count is not None
    elif form is ClaimKind.AMOUNT:
        # The cross-encoder checks one figure against one bound.
        is_clear = len(tags["n"]) <= 1
    else:
        is_clear = max(chance_of_not, 1 - chance_of_not) >= _SURE
        is_clear &= kinds["count"] + kinds["other_count"] < 1 - _SURE
    is_clear = is_clear and (kind == "vague" or kinds["vague"] < _MAY_BE_VAGUE)
    words = " ".join(text[start:end] for start, end in tags["by"])
    claim = Claim(
        form=form,
        negative=form not in (ClaimKind.COUNT, ClaimKind.AMOUNT) and chance_of_not > 0.5,
        parts=tuple(tags["p"]) if 1 < len(tags["p"]) <= _MOST_PARTS and not count else (),
        condition=max(tags["if"], key=lambda span: span[1] - span[0], default=None),
        person=next(iter(tags["who"]), None),
        deadline=written_on and day_named(words, written_on),
        task_state=sure.get("state", "done"),
        count=count,
    )
    # A count that was not understood has no passage to go by, and must not count as a likely miss.
    unseen = 0.5 if form is ClaimKind.COUNT and not count else 0
    return Notes(claim=claim, unseen=unseen, doubt=None if is_clear else Doubt.UNSURE)


def says_will_not(text: str) -> bool:
    return re.search(_WILL_NOT, text) is not None


def _chance_of_not(text: str, chance: float) -> float:
    """That the claim is that something will not happen, given the cross-encoder's `chance`."""
    if _NOT_LATE.search(text):
        return 1 - _LEANING
    if says_will_not(text) and chance > 1 - _BEYOND_DOUBT:
        return max(chance, _LEANING)
    return chance


def _count(text: str, sure: dict[str, str], tags: dict[str, list[Span]]) -> CountClaim | None:
    if sure.get("kind") != "count" or "counted" not in sure or "comparison" not in sure:
        return None
    # A token can hold half of a number, so each number is taken whole from the text.
    bounds = [
        value
        for value, (start, end) in numbers_in(text)
        if any(first < end and start < last for first, last in tags["n"])
    ]
    if not bounds and not tags["prev"] and sure["comparison"] == Comparison.EQ:
        bounds = [0]
    if len(bounds) + bool(tags["prev"]) != 1:
        return None
    return CountClaim(
        counted=Counted(sure["counted"]),
        comparison=Comparison(sure["comparison"]),
        bound=bounds[0] if bounds else None,
        is_personal=bool(tags["who"]),
    )


def subjects_of(text: str, claim: Claim) -> dict[Subject, str]:
    """The words of each thing that must be looked for. A part keeps the words that the parts share."""
    found: dict[Subject, str] = {}
    if (blanked := _ASIDE.sub(lambda aside: " " * len(aside[0]), text)).strip():
        text = blanked
    if claim.condition:
        start, end = claim.condition
        found["condition"] = text[start:end]
        text = text[:start] + " " * (end - start) + text[end:]
    if claim.form in (ClaimKind.COUNT, ClaimKind.UNCHECKABLE):
        return found
    found["whole"] = text
    for number, (start, end) in enumerate(claim.parts):
        found[number] = text[: claim.parts[0][0]] + text[start:end] + text[claim.parts[-1][1] :]
    return found
