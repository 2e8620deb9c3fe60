"""Texts to vectors, through a cache in memory and another on disk."""

import hashlib
import threading
from collections.abc import Callable, Collection, Iterable, Sequence

import numpy as np
from cachetools import FIFOCache
from numpy.typing import NDArray

from panout_scorer.embedding.cache import DiskCache
from panout_scorer.embedding.encoder import Encoder
from panout_scorer.embedding.files import ModelSpec, model_folder
from panout_scorer.embedding.settings import ModelSettings

Vectors = NDArray[np.float32]
Progress = Callable[[int, int], None]

# Components are whole numbers up to this scale. Every partial sum of a dot product then stays
# below 2**24, so float32 adds exactly and no BLAS, batch or order can change a cosine.
_SCALE = 2048
_VECTORS_IN_MEMORY = 100_000
_VECTORS_ON_DISK = 500_000
_SAVE_EVERY = 2_000
# Change it with the graph's arithmetic, which can round a vector another way than the cached one.
_GRAPH = b"2 "


def cosines(left: Vectors, right: Vectors) -> NDArray[np.float64]:
    return (left @ right.T).astype(np.float64) / _SCALE**2


class Embedder:
    """Loads the model only when some text is in neither cache. Threads may share it."""

    def __init__(self, spec: ModelSpec, settings: ModelSettings) -> None:
        self.spec = spec
        self._settings = settings
        self.folder = model_folder(spec, settings)
        self._disk = DiskCache(settings.cache_dir / f"{spec.name}.sqlite", _VECTORS_ON_DISK)
        self._memory: FIFOCache[str, bytes] = FIFOCache(_VECTORS_IN_MEMORY)
        self._encoder: Encoder | None = None
        self._lock = threading.Lock()

    @property
    def encoder(self) -> Encoder:
        with self._lock:
            if self._encoder is None:
                self._encoder = Encoder(self.spec, self.folder, self._settings.threads)
            return self._encoder

    def prepare(self, texts: Iterable[str], progress: Progress | None = None) -> None:
        """Embeds ahead, in full batches, texts that will be asked for a few at a time."""
        self._packed(dict.fromkeys(texts), progress)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row for each text, to be compared with `cosines`."""
        known = self._packed(texts)
        packed = np.frombuffer(b"".join([known[text] for text in texts]), "<i2")
        return packed.reshape(len(texts), self.spec.width).astype(np.float32)

    def _packed(self, texts: Collection[str], progress: Progress | None = None) -> dict[str, bytes]:
        with self._lock:
            known = {text: vector for text in texts if (vector := self._memory.get(text))}
        if wanted := dict.fromkeys(text for text in texts if text not in known):
            fetched = self._fetch(wanted, progress)
            with self._lock:
                self._memory.update(fetched)
            known |= fetched
        return known

    def _fetch(self, texts: Iterable[str], progress: Progress | None) -> dict[str, bytes]:
        keys = {text: hashlib.sha256(_GRAPH + text.encode()).digest()[:16] for text in texts}
        stored = self._disk.load(list(keys.values()))
        found = {text: stored[key] for text, key in keys.items() if key in stored}
        new = [text for text in keys if text not in found]
        unsaved = {}
        for rows, batch in self.encoder.batches(new) if new else ():
            for row, vector in zip(rows, np.rint(batch * _SCALE).astype("<i2"), strict=True):
                found[new[row]] = unsaved[keys[new[row]]] = vector.tobytes()
            if len(unsaved) >= _SAVE_EVERY or len(found) == len(keys):
                self._disk.save(unsaved)
                unsaved = {}
            if progress:
                progress(len(found), len(keys))
        return found
