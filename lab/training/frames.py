"""Puts a phrase into one of the sentences of data/frames.txt."""

import re
from collections import defaultdict
from functools import cache
from random import Random

from panout.text.reasons import language_of
from training.examples import DATA

_OTHER_LANGUAGE = 0.06
_PREFIX = re.compile(r"^\W*(?:\[[^\]]*\]\s*|[\w./-]+(?:\([^)]*\))?!?[:：]\s*)")


@cache
def _frames() -> dict[str, dict[str, list[str]]]:
    found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    name = ""
    for line in (DATA / "frames.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            name = line.strip("[]")
        elif line and not line.startswith("# "):
            found[name][language_of(line)] += line.split(" | ")
    for line in (DATA / "forecast_frames.tsv").read_text("utf-8").splitlines():
        if "{}" in line:
            found["claim forecast"][language_of(line)].append(line.partition("\t")[2])
    return dict(found)


def choose(rng: Random, name: str, like: str) -> str:
    """Nearly always in the language of `like`."""
    choices = _frames()[name]
    language = rng.choice(sorted(choices)) if rng.random() < _OTHER_LANGUAGE else language_of(like)
    return rng.choice(choices[language])


def framed(rng: Random, name: str, phrase: str, second: str = "", third: str = "") -> str:
    frame = choose(rng, name, phrase)
    phrase = phrase.rstrip(".。")
    first, space, rest = phrase.partition(" ")
    forms = {"": phrase, "ed": f"done {phrase}", "ing": phrase, "2": second, "3": third}
    if verb := _verbs().get(first.lower()):
        forms |= {
            key: form + space + rest for key, form in zip(("", "ed", "ing"), verb, strict=True)
        }
    return re.sub(r"\{(|ed|ing|2|3)\}", lambda slot: forms[slot[1]], frame)


def as_task(rng: Random, text: str) -> str:
    """A changelog's "Fixed X", or a commit's "fix(ui): X", as someone would list it beforehand."""
    if rng.random() < 0.7 and (prefix := _PREFIX.match(text)) and prefix.end() < len(text):
        words = " ".join(re.findall(r"[\w./-]+", prefix[0]))
        text = f"{re.sub(r'^(feat|chore)', '', words)} {text[prefix.end() :]}".strip()
    first, space, rest = text.partition(" ")
    if verb := _verbs().get(first.lower()):
        return (verb[0].capitalize() if first[0].isupper() else verb[0]) + space + rest
    return text


@cache
def _verbs() -> dict[str, tuple[str, str, str]]:
    """From any form of a verb to its base, its past and its -ing form."""
    found: dict[str, tuple[str, str, str]] = {}
    for base in _frames()["verbs"]["en"]:
        stem = base.removesuffix("e")
        forms = base, re.sub(r"fy$", "fi", stem) + "ed", stem + "ing"
        found |= dict.fromkeys((*forms, base + "s", base + "es"), forms)
    return found
