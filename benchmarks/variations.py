"""Known cases as a team would meet them: worded as forecasts, or in a quiet or a busy project.

A line of frames/*.tsv is a language and a model-written sentence that predicts the change in its
slot. The rules were written with tuned.tsv in view. Of untuned.tsv, read only the totals.
"""

import random
from dataclasses import replace
from pathlib import Path

from panout.evidence import Evidence, SourceType
from panout.policy import ScoringPolicy
from panout.reasons import language_of
from panout.window import window_of
from panout_scorer.evaluation.cases import as_corpus
from panout_scorer.judge.language.glossary import stem

_VERBS = """add adjust align allow avoid break change convert deprecate disable document drop enable
    ensure fix implement improve increase limit move optimize prevent raise reduce refactor reject
    remove rename replace restore restrict start stop switch update upgrade use"""
_BASE_FORMS = {stem(verb): verb for verb in _VERBS.split()} | {"made": "make"}


def frames(split, language):
    lines = (Path(__file__).parent / "frames" / f"{split}.tsv").read_text("utf-8").splitlines()
    return [line.split("\t")[1] for line in lines if line.startswith(language)]


def as_forecasts(corpus, split):
    """Each release note in a frame of its language, drawn at random."""
    chance = random.Random(0)
    choices = {language: frames(split, language) for language in ("zh", "en")}

    def framed(note):
        if language_of(note) == "zh-TW":
            return chance.choice(choices["zh"]).format(note)
        first, _, rest = note.partition(" ")
        verb = _BASE_FORMS.get(stem(first.lower()))
        return chance.choice(choices["en"]).format(f"{verb} {rest}" if verb else f"land {note}")

    predictions = [
        each.model_copy(update={"prediction_text": framed(each.prediction_text.rstrip("。. "))})
        for each in corpus.predictions
    ]
    return replace(corpus, predictions=predictions)


def as_quiet_projects(corpus, others):
    """Each prediction alone with its proof, if any, and so many other commits near its window."""
    chance, zone = random.Random(1), ScoringPolicy().time_zone
    quiet = replace(corpus, predictions=[], answers=[], evidence=[])
    for prediction, answer in zip(corpus.predictions, corpus.answers, strict=True):
        # The answer names neither the reverted commit nor its revert, so they could not be kept.
        if answer.kind == "reverted":
            continue
        window = window_of(prediction, zone).with_margin
        near = [record for record in corpus.evidence if record.event_time in window]
        kept = [record for record in near if record.source_id in answer.source_ids]
        kept += chance.sample(near, min(others, len(near)))
        own = {"project_id": prediction.prediction_id}
        quiet.predictions.append(prediction.model_copy(update=own))
        quiet.answers.append(answer)
        quiet.evidence.extend(Evidence(**each.model_dump() | own) for each in kept)
    return quiet


def among_real_commits(cases, corpora, others):
    """The suite's cases that rest on commits, each with so many of a real project's in its window."""
    chance, zone, busy = random.Random(2), ScoringPolicy().time_zone, []
    for case in cases:
        if {record.source_type for record in case.own_records} != {SourceType.GITHUB_COMMIT}:
            continue
        window, commits = window_of(case.prediction, zone), chance.choice(corpora).evidence
        first = chance.randrange(len(commits) - others)
        step = (window.closes - window.opens) / (others + 1)
        own = {"project_id": case.prediction.project_id}
        background = [
            Evidence(**each.model_dump() | own | {"event_time": window.opens + n * step})
            for n, each in enumerate(commits[first : first + others], 1)
        ]
        busy.append(replace(case, background=tuple(background)))
    return as_corpus("busy", busy)
