"""One project's evidence, in order, with the histories that its tasks and commits have."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property

from panout.evidence import Evidence, SourceType, distinct
from panout.rules.window import Window
from panout_scorer.judge.passages import is_terse

# The forms that git and GitHub write: a hash, a pull request's number, or the subject in quotes.
_REVERT = re.compile(r'(?i)(?:revert|reapply)\b:? *(?:"(?P<subject>.*)"|.{0,20}?(?P<number>#\d+))?')
_REVERTED_HASH = re.compile(r"This reverts commit ([0-9a-f]{7,40})")
_PULL_NUMBER = re.compile(r" *\((#\d+)\)")


class Project:
    def __init__(self, evidence: Iterable[Evidence]) -> None:
        # A chat export dates a question and its one-word reply to the same minute.
        self.records = sorted(distinct(evidence), key=lambda r: (r.event_time, is_terse(r.text)))
        self.places = {record.evidence_id: place for place, record in enumerate(self.records)}
        self._times = [record.event_time for record in self.records]

    def __getitem__(self, evidence_id: str) -> Evidence:
        return self.records[self.places[evidence_id]]

    def places_in(self, window: Window) -> range:
        return range(*(bisect_left(self._times, time) for time in (window.opens, window.closes)))

    def during(self, window: Window) -> list[Evidence]:
        places = self.places_in(window)
        return self.records[places.start : places.stop]

    @cached_property
    def tasks(self) -> dict[str, list[Evidence]]:
        """Each task's observations, by its id."""
        found = defaultdict(list)
        for record in self.records:
            if record.source_type is SourceType.ACTION_ITEM:
                found[record.source_id].append(record)
        return dict(found)

    @cached_property
    def loosely_dated(self) -> list[Evidence]:
        return [record for record in self.records if record.earliest]

    def revert_of(self, commit: Evidence, before: datetime) -> Evidence | None:
        """The commit that had undone this one by then, unless it was undone in turn."""
        reverts = [
            each for each in self._reverts.get(commit.source_id, ()) if each.event_time < before
        ]
        if not reverts or _subject(reverts[-1]).lower().startswith("reapply"):
            return None
        return None if self.revert_of(reverts[-1], before) else reverts[-1]

    def is_revert(self, record: Evidence) -> bool:
        return any(record in reverts for reverts in self._reverts.values())

    @cached_property
    def _reverts(self) -> dict[str, list[Evidence]]:
        """By a commit's hash, the later commits that revert or reapply it."""
        known: dict[str, str] = {}
        found = defaultdict(list)
        for record in self.records:
            if record.source_type is not SourceType.GITHUB_COMMIT or record.source_id[:7] in known:
                continue
            names = [each[:7] for each in _REVERTED_HASH.findall(record.text)]
            if revert := _REVERT.match(_subject(record)):
                names += [revert["subject"] or revert["number"] or _subject(record)[revert.end() :]]
            if target := next((known[name] for name in names if name in known), None):
                found[target].append(record)
            numbers = _PULL_NUMBER.findall(record.text.partition("\n")[0])[-1:]
            known |= dict.fromkeys(
                (record.source_id[:7], _subject(record), *numbers), record.source_id
            )
        return dict(found)


def may_revert(record: Evidence) -> bool:
    return bool(_REVERT.match(record.text) or _REVERTED_HASH.search(record.text))


def _subject(commit: Evidence) -> str:
    return _PULL_NUMBER.sub("", commit.text.partition("\n")[0]).strip()
