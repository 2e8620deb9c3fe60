"""When each commit reached a branch."""

import re
from collections.abc import Sequence
from datetime import datetime

# Git's own wording. It leaves out "into main".
_MERGE = re.compile(
    r"Merge (?:remote[- ]tracking |remote )?branch '(?P<merged>[^']+)'(?P<url> of \S+)?"
    r"(?: into '?(?P<into>[^\s']+))?"
)


class Landings:
    """Dates a commit by the oldest commit on the branch's own line that contains it.

    Show it the tip first, and every commit before its parents. It remembers only the parents
    still to come, so its memory does not grow with the history.
    """

    def __init__(self, branch: str) -> None:
        self._branch = branch
        self._next_on_line: str | None = None
        self._depth = 0
        self._waiting: dict[str, tuple[int, datetime]] = {}

    def of(
        self, sha: str, parents: Sequence[str], committed: datetime, message: str = ""
    ) -> datetime | None:
        """None for a merge that only catches up with the branch, which is no work of its own."""
        landing = self._waiting.pop(sha, (self._depth, committed))
        is_on_line = self._next_on_line in (None, sha)
        is_work = len(parents) < 2 or (is_on_line and not self._catches_up(message))
        if is_on_line:
            self._depth += 1
            # After a `git pull`, what was already on the branch is the merge's second parent.
            self._next_on_line = parents[0 if is_work else 1] if parents else ""
            landing = (self._depth, committed)
        for parent in parents:
            self._waiting[parent] = max(landing, self._waiting.get(parent, landing))
        return landing[1] if is_work else None

    def _catches_up(self, message: str) -> bool:
        if (merge := _MERGE.match(message)) is None:
            return False
        merged = merge["merged"]
        if "remote" in message[: merge.start("merged")] or merged.startswith("origin/"):
            merged = merged.removeprefix("refs/remotes/").partition("/")[2]
        # The branch may have been renamed since, as from master to main.
        was_pulled = merged == merge["into"] or (not merge["into"] and merged in ("main", "master"))
        is_from_remote = bool(merge["url"]) or merged != merge["merged"]
        return merged == self._branch or (was_pulled and is_from_remote)
