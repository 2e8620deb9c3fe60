"""The excerpt of what a commit changed."""

import re
from collections.abc import Iterable, Mapping

from panout.limits import MAX_CHANGES_CHARS
from panout.text.masking import mask

Patches = Mapping[str, list[str]]
"""By path, a commit's `+added` and `-removed` lines."""

MAX_FILES = 12
_LINE_CHARS = 160
# A longer line is minified code or data, which says nothing of the work.
_LONGEST_WRITTEN_LINE = 2_000
_NOT_WRITTEN = re.compile(
    r"(?:^|/)(?:node_modules|vendor|dist|__snapshots__|__generated__)/"
    r"|(?:[.-]lock(?:\.json|\.ya?ml)?|\.lockb|go\.sum|\.min\.\w+|\.map|\.snap|\.svg"
    r"|\.pb\.go|_pb2\.pyi?|\.generated\.\w+)$"
)
# These hold secrets with no label or shape by which masking could find them.
_PRIVATE = re.compile(r"(?:^|/)(?:\.env[^/]*|id_[a-z0-9]+|\.netrc|\.pgpass)$|\.(?:env|pem|key)$")


def is_worth_reading(path: str) -> bool:
    return path.isprintable() and not (_NOT_WRITTEN.search(path) or _PRIVATE.search(path))


def changed_lines(patch: Iterable[str]) -> list[str]:
    """The first added and removed lines of one file's hunks, as many as an excerpt could hold."""
    added, removed = list[str](), list[str]()
    room = {"+": MAX_CHANGES_CHARS, "-": MAX_CHANGES_CHARS}
    for line in patch:
        sign = line[:1]
        if room.get(sign, 0) <= 0 or len(line) > _LONGEST_WRITTEN_LINE:
            continue
        if "PRIVATE KEY" in line:
            break
        if words := line[1:].replace("\x00", "").strip():
            (added if sign == "+" else removed).append(sign + words)
            room[sign] -= min(len(words), _LINE_CHARS)
    return added + removed


def excerpt(patches: Patches) -> str:
    """Each file gets an equal share, and what a small change leaves goes to the larger ones."""
    paths = [path for path in patches if patches[path] and is_worth_reading(path)][:MAX_FILES]
    blocks, room = {}, MAX_CHANGES_CHARS
    for done, path in enumerate(sorted(paths, key=lambda it: sum(map(len, patches[it])))):
        share, block = room // (len(paths) - done), mask(path)[-_LINE_CHARS:]
        for line in patches[path]:
            # Masked before it is cut, since half a secret would not be recognised.
            if (space := min(_LINE_CHARS, share - len(block) - 2)) < 8:
                break
            block += "\n" + mask(line)[:space]
        blocks[path] = block
        room -= len(block) + 1
    return "\n".join(blocks[path] for path in paths)[:MAX_CHANGES_CHARS]
