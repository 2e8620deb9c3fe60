"""Commits from a local or remote git repository."""

from collections.abc import Generator, Iterable, Iterator
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from panout.coverage import BEGINNING, Coverage
from panout.evidence import Evidence, SourceType
from panout.fields import Id
from panout.limits import MAX_URL_CHARS
from panout.report import RowProblem
from panout_evidence.sources.base import (
    BATCH_RECORDS,
    Collected,
    Context,
    Cursor,
    Source,
    clean_text,
    covering,
    note,
    secret,
)
from panout_evidence.sources.changes import excerpt
from panout_evidence.sources.landing import Landings
from panout_evidence.sources.repository import Commit, Repository, is_remote

MAX_PATHS = 200


def storable_paths(paths: Iterable[str]) -> list[str]:
    fit = [it for it in paths if it.isprintable() and it.strip() and len(it) <= MAX_URL_CHARS]
    return fit[:MAX_PATHS]


class GitSource(Source):
    repository: str = Field(min_length=1)
    """A folder or a URL."""
    branch: Id | None = None
    project: Id | None = None
    """The project of every commit."""
    paths: dict[Id, list[str]] = Field(default_factory=dict)
    """By project, the folders and files that belong to it."""
    token_env: Id | None = None

    @model_validator(mode="after")
    def _has_a_project(self) -> Self:
        if not self.project and not self.paths:
            raise ValueError("give `project`, or `paths` for a repository of several projects")
        return self

    def carries(self) -> list[Coverage]:
        return [
            Coverage(source=self.name, project_id=project, source_type=SourceType.GITHUB_COMMIT)
            for project in dict.fromkeys([self.project, *self.paths])
            if project
        ]

    def read(self, cursor: Cursor, context: Context) -> Generator[Collected, None, None]:
        repository, tip = self._open(context)
        edge = repository.shallow_edge(tip)
        # A clone that has been deepened holds older commits than the last run could see.
        is_same_depth = cursor.get("edge") == sorted(edge)
        since = repository.resolve(cursor["tip"]) if is_same_depth else None
        landings, commits = Landings(), repository.commits(tip, since)
        while batch := list(islice(commits, BATCH_RECORDS)):
            landed = [
                # With no parent to compare with, git lists every file as changed.
                (commit._replace(paths=[]) if commit.sha in edge else commit, at)
                for commit in batch
                if (at := landings.of(commit.sha, commit.parents, commit.committed))
            ]
            yield Collected(list(self._records(repository, landed, context)))
        start = max(edge.values(), default=BEGINNING)
        yield Collected(
            [],
            covering(self.carries(), start, context.now),
            warnings=list(self._warnings(repository, tip, since, start)),
            cursor={"tip": tip, "edge": sorted(edge)},
        )

    def _open(self, context: Context) -> tuple[Repository, str]:
        if is_remote(self.repository):
            token = secret(self.token_env) if self.token_env else None
            copy = Repository.fetched(self.repository, self.branch, token, context.cache)
            return copy, copy.tip("main")
        local = Repository(context.folder / Path(self.repository).expanduser())
        return local, local.tip(self.branch)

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

    def _warnings(
        self, repository: Repository, tip: str, since: str | None, start: datetime
    ) -> Iterator[RowProblem]:
        if start != BEGINNING:
            yield note(
                f"this is a shallow clone, so it covers nothing before {start:%Y-%m-%d}; "
                "run `git fetch --unshallow` in it"
            )
        if since and (gone := int(repository.run("rev-list", "--count", since, f"^{tip}"))):
            yield note(
                f"a force push took {gone} commit(s) off the branch; they stay on record, "
                "so review any verdict that cites work which is gone"
            )
