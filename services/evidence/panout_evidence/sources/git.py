"""Commits from a local or remote git repository."""

import shutil
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from pydantic import Field, model_validator

from panout.evidence import Evidence, SourceType
from panout.fields import Id, digest
from panout.i18n import msg
from panout.limits import MAX_URL_CHARS
from panout.report import NOTE, RowProblem
from panout.rules.coverage import BEGINNING, Coverage, Interval
from panout_evidence.public_hosts import checked_address
from panout_evidence.sources.base import (
    BATCH_RECORDS,
    BranchRead,
    Collected,
    Context,
    Cursor,
    Source,
    author_name,
    clean_text,
    covering,
    note,
)
from panout_evidence.sources.branches import Branch, branch_of, bundled, unread_branches
from panout_evidence.sources.changes import excerpt
from panout_evidence.sources.landing import Landings
from panout_evidence.sources.repository import Commit, Remote, Repository, is_remote

MAX_PATHS = 200
_NAMED_BRANCHES = 5


def storable_paths(paths: Iterable[str]) -> list[str]:
    fit = [it for it in paths if it.isprintable() and it.strip() and len(it) <= MAX_URL_CHARS]
    return fit[:MAX_PATHS]


class GitSource(Source):
    repository: str = Field(min_length=1)
    """A folder, a URL, or a file made by `git bundle`."""
    branch: Id | None = None
    project: Id | None = None
    """The project of every commit."""
    paths: dict[Id, list[str]] = Field(default_factory=dict)
    """By project, the folders and files that belong to it."""
    token_env: Id | None = None

    @model_validator(mode="after")
    def _has_a_project(self) -> Self:
        if not self.project and not self.paths:
            raise ValueError(msg("give `project`, or `paths` for a repository of several projects"))
        return self

    def carries(self) -> list[Coverage]:
        return [
            Coverage(source=self.name, project_id=project, source_type=SourceType.GITHUB_COMMIT)
            for project in dict.fromkeys([self.project, *self.paths])
            if project
        ]

    def read(self, cursor: Cursor, context: Context) -> Generator[Collected, None, None]:
        with self._opened(context) as (repository, branch):
            yield from self._read(repository, branch, cursor, context)

    def first_batch(self, context: Context) -> Collected | None:
        if not is_remote(self.repository):
            return super().first_batch(context)
        self._remote().check(self.branch)
        return None

    def _remote(self) -> Remote:
        token = self.secret(self.token_env) if self.token_env else None
        if self._untrusted is None:
            return Remote(self.repository, token)
        return Remote(
            self.repository, token, checked_address(self.repository, self._untrusted.private_hosts)
        )

    def cached_clone(self, cache: Path) -> Path:
        return cache / digest(self.repository, self.branch)

    @contextmanager
    def _opened(self, context: Context) -> Iterator[tuple[Repository, Branch]]:
        if not is_remote(self.repository):
            path = context.folder / Path(self.repository).expanduser()
            if path.suffix == ".bundle" and path.is_file():
                with TemporaryDirectory() as scratch:
                    yield bundled(path, self.branch, Path(scratch))
                return
            local = Repository.local(path)
            yield local, branch_of(local, self.branch)
            return
        folder = self.cached_clone(context.cache)
        try:
            copy, name = Repository.fetched(self._remote(), self.branch, folder)
            yield copy, Branch(name, copy.run("rev-parse", "refs/heads/main"))
        finally:
            if not context.keeps_clones:
                shutil.rmtree(folder, ignore_errors=True)

    def _read(
        self, repository: Repository, branch: Branch, cursor: Cursor, context: Context
    ) -> Iterator[Collected]:
        edge = repository.shallow_edge(branch.tip)
        # A clone that has been deepened holds older commits than the last run could see, and a
        # force push can have taken any away.
        is_same_depth = cursor.get("edge") == sorted(edge)
        since = (
            cursor["tip"] if is_same_depth and repository.holds(branch.tip, cursor["tip"]) else None
        )
        start = max(edge.values(), default=BEGINNING)
        end = min(branch.fetched_at or context.now, context.now)
        key = digest(self.repository, self.branch)
        read = BranchRead(key, since is None, Interval(start=start, end=end))

        landings, commits = Landings(branch.name), repository.commits(branch.tip, since)
        while batch := list(islice(commits, BATCH_RECORDS)):
            landed = [
                # With no parent to compare with, git lists every file as changed.
                (commit._replace(paths=[]) if commit.sha in edge else commit, at)
                for commit in batch
                if (at := landings.of(commit.sha, commit.parents, commit.committed, commit.message))
            ]
            yield Collected(list(self._records(repository, landed, context)), branch=read)
        yield Collected(
            coverage=covering(self.carries(), start, end),
            warnings=list(_notes(repository, branch, start, context)),
            cursor={"tip": branch.tip, "edge": sorted(edge)},
            branch=read,
        )

    def _records(
        self, repository: Repository, landed: list[tuple[Commit, datetime]], context: Context
    ) -> Iterator[Evidence]:
        # A commit of hundreds of files is a move or an import, and the costliest to compare.
        wanted = [
            commit.sha
            for commit, at in landed
            if 0 < len(commit.paths) <= MAX_PATHS and context.wants_details(at)
        ]
        patches = dict(repository.patches(wanted))
        for commit, at in landed:
            changed = patches.get(commit.sha, {})
            for project, own in self._paths_by_project(commit.paths).items():
                yield Evidence(
                    source_type=SourceType.GITHUB_COMMIT,
                    source_id=commit.sha,
                    project_id=project,
                    event_time=at,
                    text=clean_text(commit.message),
                    profile_id=context.profile("git", commit.email, commit.author),
                    author=author_name(commit.email or commit.author),
                    paths=tuple(storable_paths(own)),
                    changes=excerpt({path: changed[path] for path in own if path in changed}),
                )

    def _paths_by_project(self, paths: list[str]) -> dict[str, list[str]]:
        touched = {self.project: paths} if self.project else {}
        for project, folders in self.paths.items():
            prefixes = tuple(folder.removeprefix("./").strip("/*") + "/" for folder in folders)
            if own := [path for path in paths if f"{path}/".startswith(prefixes)]:
                touched.setdefault(project, own)
        return touched


def _notes(
    repository: Repository, branch: Branch, start: datetime, context: Context
) -> Iterator[RowProblem]:
    if start != BEGINNING:
        yield note(
            msg(
                "this is a shallow clone, so it covers nothing before {start}; run `git fetch --unshallow` in it",
                start=f"{start:%Y-%m-%d}",
            )
        )
    said = msg("read the branch {branch}", branch=str(branch))
    if branch.fetched_at:
        fetched = f"{branch.fetched_at.astimezone(context.options.zone):%Y-%m-%d %H:%M}"
        said = msg("{said}, up to its last fetch at {time}", said=said, time=fetched)
    if others := unread_branches(repository, branch):
        named = msg("{items}", items=others[:_NAMED_BRANCHES])
        if len(others) > _NAMED_BRANCHES:
            named = msg(
                "{items} and {count} more", items=named, count=len(others) - _NAMED_BRANCHES
            )
        said = msg("{said}; unmerged work on {branches} was not read", said=said, branches=named)
    yield note(said, NOTE)
