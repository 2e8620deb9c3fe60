"""Measures candidates against a topic. The only step that needs the embedding model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from panout_scorer.embedding import Embedder, cosines
from panout_scorer.judge.alignment import Alignment, align
from panout_scorer.judge.comparison import Comparison, Features, compare
from panout_scorer.judge.documents import Document
from panout_scorer.judge.features import features_of
from panout_scorer.judge.passages import Passage
from panout_scorer.judge.retrieval import Candidate, Search


@dataclass(frozen=True, slots=True, eq=False)
class Match:
    candidate: Candidate
    alignment: Alignment
    features: Features


def texts_to_embed(search: Search, candidates: Sequence[Candidate]) -> Iterator[str]:
    """What `measure` will ask for, so that many searches can share the model's batches."""
    for passage in (search.topic, *(candidate.statement.passage for candidate in candidates)):
        yield from _texts(passage)


def measure(search: Search, candidates: Sequence[Candidate], embedder: Embedder) -> list[Match]:
    matches = []
    for candidate in candidates:
        passage = candidate.statement.passage
        comparison = _compare(search.topic, passage, candidate.document, embedder)
        features = features_of(search, candidate, comparison)
        matches.append(Match(candidate, comparison.alignment, features))
    return matches


# One new record has a prediction read again against much the same candidates as before.
@lru_cache(maxsize=4096)
def _compare(
    topic: Passage, passage: Passage, document: Document, embedder: Embedder
) -> Comparison:
    mine, theirs = embedder.embed(_texts(topic)), embedder.embed(_texts(passage))
    alignment = align(topic, passage, document, mine[1:], theirs[1:])
    return compare(alignment, document, float(cosines(mine[0], theirs[0])))


def _texts(passage: Passage) -> list[str]:
    return [passage.text, *(term.word.text for term in passage.terms)]
