"""Texts as token ids. Both models share one vocabulary."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from panout.judgement import Span
from panout_scorer.models.files import TOKENIZER

KEY_TOKENS = 64
"""How much of a text the retriever sees."""
# Spaces, and characters that the vocabulary lacks, lie between one token and the next.
_MOST_SKIPPED = 12


class Vocabulary:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self.spelling = lru_cache(100_000)(lambda id_: str(tokenizer.id_to_token(id_)).lstrip("▁"))

    def ids(self, text: str, most: int) -> list[int]:
        """Between the marks of a start and an end, which count toward `most`."""
        ids: list[int] = list(self._tokenizer.encode(text).ids)
        return ids if len(ids) <= most else [*ids[: most - 1], ids[-1]]

    def spans(self, text: str, ids: Sequence[int]) -> Iterator[Span]:
        """Where each token stands in the text. One that it does not spell out has no length."""
        plain, end = "".join(unicodedata.normalize("NFKC", each)[0] for each in text), 0
        for spelled in map(self.spelling, ids):
            start = plain.find(spelled, end, end + len(spelled) + _MOST_SKIPPED)
            end = end if start < 0 else start + len(spelled)
            yield (end if start < 0 else start), end


@lru_cache(maxsize=1)
def vocabulary_in(folder: Path) -> Vocabulary:
    from tokenizers import Tokenizer

    return Vocabulary(Tokenizer.from_file(str(folder / TOKENIZER)).compile())
