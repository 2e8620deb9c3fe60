"""Chooses the branch of a local repository to read, and says how up to date it is."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from panout.errors import InvalidInput
from panout.i18n import msg
from panout_evidence.sources.repository import Remote, Repository


class Branch(NamedTuple):
    name: str
    tip: str
    remote: str | None = None
    fetched_at: datetime | None = None
    """None where the repository is the original, or was fetched just now."""

    def __str__(self) -> str:
        return f"{self.remote}/{self.name}" if self.remote else self.name


def branch_of(repository: Repository, wanted: str | None) -> Branch:
    """A clone stands for its remote, so unpushed work and a stale local branch are left aside."""
    remotes = repository.run("remote").split()
    remote = "origin" if "origin" in remotes else next(iter(remotes), None)
    if wanted and (named := wanted.partition("/")[0]) in remotes and "/" in wanted:
        remote, wanted = named, wanted.partition("/")[2]
    listed = repository.run(
        "for-each-ref", "--format=%(refname:lstrip=3)", f"refs/remotes/{remote}"
    )
    tracked = [name for name in listed.split() if name != "HEAD"]
    if remote and tracked and (wanted is None or wanted in tracked):
        name = wanted or _default(repository, remote, tracked)
        ref = f"refs/remotes/{remote}/{name}"
        tip = _tip(repository, ref, name)
        return Branch(name, tip, remote, _fetched_at(repository, ref, tip))
    name = wanted or repository.ask("symbolic-ref", "--short", "HEAD") or "HEAD"
    tip = _tip(repository, wanted or "HEAD", name)
    # A bare clone keeps its remote's branches as its own. One that tracks none may be stale too.
    is_copy = remote is not None and not tracked
    return Branch(name, tip, None, _fetched_at(repository, None, tip) if is_copy else None)


def bundled(bundle: Path, wanted: str | None, scratch: Path) -> tuple[Repository, Branch]:
    """A bundle does not say when it was made, so it is known only up to its last commit."""
    copy, name = Repository.fetched(Remote(str(bundle.absolute())), wanted, scratch)
    tip = _tip(copy, "refs/heads/main", name)
    return copy, Branch(name, tip, None, _fetched_at(copy, None, tip))


def unread_branches(repository: Repository, branch: Branch) -> list[str]:
    """Those with commits that the branch lacks, latest first."""
    listed = repository.ask(
        "for-each-ref",
        "--format=%(refname:short)",
        "--sort=-committerdate",
        f"--no-merged={branch.tip}",
        "refs/heads",
        "refs/remotes",
    )
    return listed.split()


def _tip(repository: Repository, revision: str, name: str) -> str:
    if (sha := repository.resolve(revision)) is None:
        raise InvalidInput(msg("{path} has no commits on {name}.", path=repository.path, name=name))
    return sha


def _default(repository: Repository, remote: str, tracked: list[str]) -> str:
    """Git records the remote's HEAD when it clones, but not when it first pushes."""
    head = repository.ask("symbolic-ref", f"refs/remotes/{remote}/HEAD")
    if (name := head.removeprefix(f"refs/remotes/{remote}/")) in tracked:
        return name
    likely = [name for name in tracked if name in ("main", "master")] or tracked
    if len(likely) > 1:
        raise InvalidInput(
            msg(
                "{path} does not record which branch is {remote}'s main one. Name it with "
                "--branch or `branch`, or run `git remote set-head {remote} --auto`.",
                path=repository.path,
                remote=remote,
            )
        )
    return likely[0]


def _fetched_at(repository: Repository, ref: str | None, tip: str) -> datetime:
    """The last time at which the remote is known to have had this tip and no later one."""
    seconds = [float(repository.run("log", "-1", "--format=%ct", tip, "--"))]
    fetch_head = repository.file("FETCH_HEAD")
    if fetch_head.exists() and tip.encode() in fetch_head.read_bytes():
        seconds.append(fetch_head.stat().st_mtime)
    if ref:
        # Cloning logs only the remote's HEAD. A fetch or a push that moves a branch logs that.
        head = "/".join([*ref.split("/")[:3], "HEAD"])
        seconds += [_logged_at(repository.file(f"logs/{each}"), tip) for each in (ref, head)]
    return datetime.fromtimestamp(min(max(seconds), datetime.now(UTC).timestamp()), UTC)


def _logged_at(log: Path, tip: str) -> float:
    if not log.exists():
        return 0
    entries = re.findall(
        rf"^\w+ {tip} .*> (\d+) \S+\t(?!remote set-head)", log.read_text("latin-1"), re.M
    )
    return min(float(entries[-1]), log.stat().st_mtime) if entries else 0
