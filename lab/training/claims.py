"""Draws a claim alone, with its kind and the words that give its parts, condition and bound.

A line of data/claims is labels, a tab, and a claim with tags such as `<by>by Friday</by>`.
"""

import re
from random import Random

from panout_lab.suite import load_cases
from panout_scorer.judge.text import width
from panout_scorer.readers.local.labels import HEADS
from training.examples import DATA, Example
from training.frames import choose, framed
from training.pairs import Work, weighted

_TAG = re.compile(r"<(p|if|who|by|n|prev)>(.*?)</\1>")
_JOINED = re.compile(r"(?i)\band\b|[,;&+/、，；和與与及並并跟]")
_NUMERALS = {
    "": ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
    "中": ["零", "一", "兩", "三", "四", "五", "六", "七", "八", "九", "十"],
}
_UNTAGGED = "none by who n"
_FRAMED = {"": 30, "plain": 10, "forecast": 18, "continue": 12, "not": 20, "stall": 5, "state": 5}

Tagged = tuple[str, str]
"""A claim's labels, and its text with tags."""


def load_claims() -> list[Tagged]:
    lines = (
        line
        for path in sorted((DATA / "claims").glob("*.txt"))
        for line in path.read_text("utf-8").splitlines()
    )
    return [(labels, text) for labels, tab, text in (each.partition("\t") for each in lines) if tab]


def load_suite_claims() -> list[Example]:
    kinds: dict[str, set[str]] = {}
    for case in load_cases("regression"):
        kinds.setdefault(case.prediction.prediction_text or "", set()).add(case.answer.kind)
    return [
        Example(
            text,
            None,
            {"kind": "amount count other_count"}
            if "count" in found
            else {
                "kind": "event reply continue",
                "polarity": "not" if found & {"negative", "slip"} else "will",
            },
        )
        for text, found in kinds.items()
    ]


def example_of(labels: str, text: str, other_tags: str = "none") -> Example:
    kind, *details = labels.split()
    heads = {"kind": "other_count" if details == ["other"] else kind}
    if kind in ("event", "continue", "reply"):
        heads |= {"polarity": "not" if "not" in details else "will"}
        heads["state"] = next((each for each in details if each in HEADS["state"]), "done")
    elif details != ["other"]:
        heads |= dict(zip(("comparison", "counted"), reversed(details), strict=False))
    tags = []
    while found := _TAG.search(text):
        tags.append((found[1], (found.start(), found.start() + len(_TAG.sub(r"\2", found[2])))))
        text = text[: found.start()] + found[2] + text[found.end() :]
    return Example(text, None, heads, tuple(tags), other_tags)


def tagged_example(rng: Random, labels: str, text: str, other_tags: str = "none") -> Example:
    """With a rationale, a confidence, a condition or a deadline added to some."""
    if "<by>" not in text and rng.random() < 0.3:
        when = f"<by>{choose(rng, 'when', text)}</by>"
        text = when + text if re.search("[一-龥]", when) else f"{text.rstrip('.')} {when}"
    if "<if>" not in text and rng.random() < 0.05:
        text = framed(rng, "claim if", text)
    if rng.random() < 0.35:
        text = framed(rng, "claim aside", text)
    return example_of(labels, text, other_tags)


def count_example(rng: Random) -> Example:
    like, draw = rng.choice(list(_NUMERALS)), rng.random()
    counted, comparison = (
        rng.choice(HEADS["counted"]),
        rng.choice(["lt", "lt", "le", "ge", "ge", "gt", "eq"]),
    )
    labels, subject = f"count {counted}", choose(rng, f"counted {counted}", like)
    if draw > 0.96:
        return tagged_example(rng, "count commits eq", choose(rng, "idle", like))
    if draw < 0.15:
        labels, subject = "amount", choose(rng, "measured", like)
    elif draw < 0.22:
        labels, subject = "count other", framed(rng, "narrowed", subject)
    elif draw < 0.3:
        name = f"<who>{choose(rng, 'name', subject)}</who>"
        subject = f"{name}的{subject}" if like else f"{subject} by {name}"
    value = rng.choice([rng.randint(1, 10), rng.randint(1, 60)])
    number = _NUMERALS[like][value] if value <= 10 and rng.random() < 0.4 else str(value)
    if (draw := rng.random()) < 0.25 and comparison != "eq":
        text = framed(
            rng, f"trend {comparison}", subject, f"<prev>{choose(rng, 'previous', subject)}</prev>"
        )
    elif draw < 0.33 and labels != "amount":
        text, comparison = framed(rng, "none", subject), "eq"
    else:
        measure = rng.choice(["", " 個", "個", " 次", " 則", " 件", " 項", " 筆"]) if like else ""
        text = framed(rng, f"bound {comparison}", subject, f"<n>{number}</n>{measure}")
    if labels == "count other":
        return tagged_example(rng, labels, text, "none by who n prev")
    return tagged_example(rng, f"{labels} {comparison}", text)


def work_example(rng: Random, work: Work, other: Work) -> Example:
    """Real plans are full of numbers and of "not", and are still forecasts that something gets done."""
    plan, other_tags = work.plan, "" if _JOINED.search(work.plan) else _UNTAGGED
    if (
        other_tags
        and not _JOINED.search(other.plan)
        and width(plan + other.plan) < 140
        and rng.random() < 0.25
    ):
        plan = framed(rng, "claim and", f"<p>{plan}</p>", f"<p>{other.plan}</p>")
    how = weighted(rng, _FRAMED)
    if how == "state":
        state = rng.choice(HEADS["state"][1:])
        return tagged_example(
            rng, f"event {state}", framed(rng, f"state {state}", plan), other_tags
        )
    labels = {"continue": "continue", "not": "event not", "stall": "continue not"}.get(how, "event")
    return tagged_example(
        rng, labels, framed(rng, f"claim {how}", plan) if how else plan, other_tags
    )
