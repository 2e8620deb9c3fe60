"""Commits, merged pull requests, issues and releases from GitHub."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, Literal

import httpx
from pydantic import Field

from panout.coverage import BEGINNING, Coverage
from panout.errors import NotFound, PanoutError
from panout.evidence import Evidence, SourceType
from panout.fields import Id
from panout_evidence.sources.base import (
    BATCH_RECORDS,
    Collected,
    Context,
    Cursor,
    Source,
    covering,
    secret,
)
from panout_evidence.sources.changes import changed_lines, excerpt
from panout_evidence.sources.git import storable_paths
from panout_evidence.sources.github_api import GitHubApi
from panout_evidence.sources.github_records import GitHubRecords, Json

Part = Literal["commits", "issues", "releases"]

_TYPES: dict[Part, SourceType] = {
    "commits": SourceType.GITHUB_COMMIT,
    "issues": SourceType.ACTION_ITEM,
    "releases": SourceType.DELIVERABLE,
}
# What a commit changed costs a request. GitHub allows 5,000 an hour, or 60 without a token.
_DETAILED, _DETAILED_WITHOUT_TOKEN = 300, 20


class GitHubSource(Source):
    repository: str = Field(pattern=r"^[\w-]+/[\w.-]+$", max_length=150)
    """As `owner/name`."""
    project: Id
    branch: Id | None = None
    include: tuple[Part, ...] = tuple(_TYPES)
    token_env: Id | None = None
    webhook_secret_env: Id | None = None
    api_url: str = Field(default="https://api.github.com", pattern=r"^https?://\S+$")

    def carries(self) -> list[Coverage]:
        return [
            Coverage(source=self.name, project_id=self.project, source_type=_TYPES[part])
            for part in self.include
        ]

    def read(self, cursor: Cursor, context: Context) -> Generator[Collected, None, None]:
        headers = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}
        if self.token_env:
            headers["Authorization"] = f"Bearer {secret(self.token_env)}"
        marks = dict(cursor.get("marks", {}))
        with httpx.Client(
            base_url=self.api_url, headers=headers, timeout=30, follow_redirects=True
        ) as client:
            api = GitHubApi(client, dict(cursor.get("etags", {})))
            records = self._poll(api, marks, context)
            while batch := list(islice(records, BATCH_RECORDS)):
                yield Collected(batch)
        coverage = covering(self.carries(), BEGINNING, context.now)
        yield Collected(coverage=coverage, cursor={"marks": marks, "etags": api.etags})

    def delivered(self, kind: str, event: Json, context: Context) -> list[Evidence]:
        """The records in a webhook. They cover nothing: GitHub does not retry a lost delivery."""
        make = self._records(self.branch or event["repository"]["default_branch"], context)
        match kind:
            case "push" if "commits" in self.include:
                return list(make.push(event))
            case "pull_request" if "commits" in self.include:
                return list(make.pull_request(event["pull_request"]))
            case "issues" if "issues" in self.include:
                return list(make.issue(event["issue"]))
            case "release" if "releases" in self.include:
                return list(make.release(event["release"]))
        return []

    def _records(self, branch: str, context: Context) -> GitHubRecords:
        return GitHubRecords(self.repository.lower(), branch, self.project, context)

    def _poll(self, api: GitHubApi, marks: dict[str, str], context: Context) -> Iterator[Evidence]:
        root = f"/repos/{self.repository}"
        branch = self.branch or api.get(root).json()["default_branch"]
        make = self._records(branch, context)
        if "commits" in self.include:
            commits = list(make.commits(_new_commits(api, root, branch, marks)))
            allowance = _DETAILED if self.token_env else _DETAILED_WITHOUT_TOKEN
            yield from _with_changes(api, root, commits, allowance, context)
            for pull in _updated(api, f"{root}/pulls", marks, state="closed", base=branch):
                yield from make.pull_request(pull)
        if "issues" in self.include:
            for issue in _updated(api, f"{root}/issues", marks, state="all"):
                yield from make.issue(issue)
        if "releases" in self.include:
            # An old draft can be published on any page, so all are read.
            for page in api.pages(f"{root}/releases"):
                for release in page:
                    yield from make.release(release)


def _new_commits(api: GitHubApi, root: str, branch: str, marks: dict[str, str]) -> list[Json]:
    """Goes by ancestry. Asking by date would miss old commits that a merge has just brought in."""
    newest = next(api.pages(f"{root}/commits", if_changed=True, sha=branch, per_page=1), None)
    if not newest:
        return []
    last, tip = marks.get("tip"), newest[0]["sha"]
    marks["tip"] = tip
    if last:
        # A force push can remove the last tip, and a large comparison can be cut short.
        with suppress(NotFound):
            pages = list(api.pages(f"{root}/compare/{last}...{tip}", page=1))
            commits = [_slim(commit) for page in pages for commit in page["commits"]]
            if len(commits) == pages[0]["total_commits"]:
                return commits
    return [_slim(commit) for page in api.pages(f"{root}/commits", sha=tip) for commit in page]


def _with_changes(
    api: GitHubApi, root: str, commits: list[Evidence], allowance: int, context: Context
) -> Iterator[Evidence]:
    """Adds paths and changes to the newest commits. A commit counts without them too."""
    for commit in commits:
        files: list[Json] = []
        if allowance and context.wants_details(commit.event_time):
            allowance -= 1
            try:
                files = api.get(f"{root}/commits/{commit.source_id}").json().get("files", [])
            except PanoutError:
                allowance = 0
        patches = {it["filename"]: changed_lines(it.get("patch", "").split("\n")) for it in files}
        details = {"paths": tuple(storable_paths(patches)), "changes": excerpt(patches)}
        yield commit.model_copy(update=details)


def _slim(item: Json) -> Json:
    """A whole history is held at once, and most of each object is links."""
    return {
        "sha": item["sha"],
        "html_url": item.get("html_url"),
        "parents": [{"sha": parent["sha"]} for parent in item["parents"]],
        "author": {"login": (item.get("author") or {}).get("login")},
        "commit": {key: item["commit"].get(key) for key in ("author", "committer", "message")},
    }


def _updated(api: GitHubApi, path: str, marks: dict[str, str], **query: Any) -> Iterator[Json]:
    """Newest first: an item that changes meanwhile moves to the front, and hides no other."""
    seen_through = marks.get(path, "")
    for page in api.pages(path, if_changed=True, sort="updated", direction="desc", **query):
        for item in page:
            if item["updated_at"] < seen_through:
                return
            marks[path] = max(marks.get(path, ""), item["updated_at"])
            yield item
