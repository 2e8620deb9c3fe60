"""Texts to unit vectors, through the cache."""

import threading
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from panout_scorer.cache import Cache
from panout_scorer.models.files import GRANITE, model_folder
from panout_scorer.models.network import CODE, Floats, Network
from panout_scorer.models.settings import ModelSettings
from panout_scorer.models.vocabulary import KEY_TOKENS, vocabulary_in
from panout_scorer.version import version_of

# Components are whole multiples of one over this. Every partial sum of a dot product then fits in
# 24 bits, so float32 adds exactly and no BLAS, batch or order can change a cosine.
_SCALE = 2048


class Embedder:
    """Loads the model only when some text is not in the cache. Threads may share it."""

    def __init__(self, settings: ModelSettings) -> None:
        self.folder = model_folder(GRANITE, settings)
        self._threads = settings.threads
        self._cache = Cache(settings.cache_dir / "vectors.sqlite", version_of(*CODE))
        self._network: Network | None = None
        self._lock = threading.Lock()

    def embed(
        self, texts: Sequence[str], progress: Callable[[int, int], None] | None = None
    ) -> Floats:
        packed = np.frombuffer(b"".join(self._cache.values(texts, self._compute, progress)), "<i2")
        return np.asarray(packed.reshape(len(texts), GRANITE.width) / _SCALE, np.float32)

    def _compute(self, texts: list[str]) -> Iterator[tuple[int, bytes]]:
        with self._lock:
            network = self._network = self._network or Network(GRANITE, self.folder, self._threads)
        vocabulary = vocabulary_in(self.folder)
        for row, tokens in network.run([vocabulary.ids(text, KEY_TOKENS) for text in texts]):
            unit = tokens[0] / np.sqrt((tokens[0] * tokens[0]).sum())
            yield row, np.rint(unit * _SCALE).astype("<i2").tobytes()
