"""One project's records in order of time, indexed by word."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

import numpy as np

from panout.evidence import Evidence, SourceType
from panout.window import Window
from panout_scorer.embedding import GRANITE, Vectors
from panout_scorer.judge.documents import Document


class Project:
    """News comes at the end, so the records before it need not be indexed again."""

    def __init__(self) -> None:
        self.records: list[Evidence] = []
        self.documents: list[Document] = []
        self.times: list[datetime] = []
        self.vectors: Vectors = np.empty((0, GRANITE.width), np.float32)
        self.anywhere: dict[str, list[int]] = defaultdict(list)
        self.in_title: dict[str, list[int]] = defaultdict(list)
        self.tasks: dict[str, list[int]] = defaultdict(list)
        self.reverts: list[int] = []
        self.commits: list[int] = []

    def during(self, window: Window) -> range:
        return range(bisect_left(self.times, window.opens), bisect_left(self.times, window.closes))

    def opens_with(self, records: Sequence[Evidence]) -> int:
        """How many of these records, from the first, it already holds in their places."""
        pairs = enumerate(zip(self.records, records, strict=False))
        unlike = (index for index, (ours, theirs) in pairs if ours is not theirs)
        return next(unlike, min(len(self.records), len(records)))

    def replace_from(
        self,
        start: int,
        records: Sequence[Evidence],
        documents: Sequence[Document],
        vectors: Vectors,
    ) -> None:
        for index in range(start, len(self.records)):
            for listing in self._listings(index):
                listing.pop()
        self.records[start:] = records
        self.documents[start:] = documents
        self.times[start:] = [record.event_time for record in records]
        self.vectors = np.concatenate([self.vectors[:start], vectors])
        for index in range(start, len(self.records)):
            for listing in self._listings(index):
                listing.append(index)

    def _listings(self, index: int) -> Iterator[list[int]]:
        record, document = self.records[index], self.documents[index]
        if document.reversal:
            yield self.reverts
        if record.source_type is SourceType.GITHUB_COMMIT:
            yield self.commits
        if record.source_type is SourceType.ACTION_ITEM:
            yield self.tasks[record.source_id]
        yield from map(self.anywhere.__getitem__, document.glosses)
        titled = document.glosses if document.is_prose else document.title.glosses
        yield from map(self.in_title.__getitem__, titled)
