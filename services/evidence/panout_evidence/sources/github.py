"""Commits, merged pull requests, issues and releases from GitHub."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, Literal
from urllib.parse import unquote_to_bytes

import httpx
from pydantic import Field

from panout.errors import InvalidInput, NotFound, PanoutError
from panout.evidence import Evidence, SourceType
from panout.fields import Id, digest
from panout.i18n import msg
from panout.intake import load_json
from panout.report import NOTE
from panout.rules.coverage import BEGINNING, Coverage, Interval
from panout_evidence.sources.base import (
    BATCH_RECORDS,
    BranchRead,
    Collected,
    Context,
    Cursor,
    covering,
    note,
)
from panout_evidence.sources.changes import changed_lines, excerpt
from panout_evidence.sources.git import storable_paths
from panout_evidence.sources.github_api import GitHubApi, Refused
from panout_evidence.sources.github_records import GitHubRecords, Json
from panout_evidence.sources.push import Pushed, PushedSource, WebhookCall

Part = Literal["commits", "issues", "releases"]

_TYPES: dict[Part, SourceType] = {
    "commits": SourceType.GITHUB_COMMIT,
    "issues": SourceType.ACTION_ITEM,
    "releases": SourceType.DELIVERABLE,
}
# What a commit changed costs a request. GitHub allows 5,000 an hour, or 60 without a token.
_DETAILED, _DETAILED_WITHOUT_TOKEN = 300, 10
_PAGES_WITHOUT_TOKEN = 25
_EMPTY, _TURNED_OFF, _TOO_FAR_BACK = 409, 410, 422


class GitHubSource(PushedSource):
    signature_header = "X-Hub-Signature-256"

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
            headers["Authorization"] = f"Bearer {self.secret(self.token_env)}"
        marks = dict(cursor.get("marks", {}))
        used = set(cursor.get("used", ()))
        with httpx.Client(
            base_url=self.api_url, headers=headers, timeout=30, follow_redirects=True
        ) as client:
            api = GitHubApi(client, dict(cursor.get("etags", {})))
            root = f"/repos/{self.repository}"
            make = self._records(self.branch or api.get(root).json()["default_branch"], context)
            readers = {"commits": self._commits, "issues": _issues, "releases": _releases}
            for part in self.include:
                for batch in readers[part](api, root, make, marks):
                    if batch.records:
                        used.add(part)
                    yield batch
        # A team that has never opened an issue keeps its tasks somewhere else.
        in_use = [each for each in self.carries() if each.source_type in map(_TYPES.get, used)]
        yield Collected(
            coverage=covering(in_use, BEGINNING, context.now),
            warnings=[
                note(
                    msg(
                        "{repository} has no {part}, so they cover nothing",
                        repository=self.repository,
                        part=part,
                    ),
                    NOTE,
                )
                for part in self.include
                if part not in used
            ],
            cursor={"marks": marks, "etags": api.etags, "used": sorted(used)},
        )

    @property
    def branch_key(self) -> str:
        return digest(self.api_url, self.repository.lower(), self.branch)

    def signature_of(self, call: WebhookCall) -> str | None:
        if not self.webhook_secret_env:
            return None
        return f"sha256={self.hmac_sha256(self.webhook_secret_env, call.body).hex()}"

    def delivered(self, call: WebhookCall, context: Context) -> Pushed | None:
        body = call.body
        if body.startswith(b"payload="):  # GitHub's default content type is a form.
            body = unquote_to_bytes(body.removeprefix(b"payload=").replace(b"+", b" "))
        if not isinstance(event := load_json(body), dict):
            raise InvalidInput("expected a JSON object")
        try:
            return self._pushed(call.headers.get("X-GitHub-Event", ""), event, context)
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise InvalidInput(f"this is not a GitHub event ({type(error).__name__})") from None

    def _pushed(self, kind: str, event: Json, context: Context) -> Pushed | None:
        if not (repository := event.get("repository", {}).get("full_name", "")):
            return Pushed()
        if repository.lower() != self.repository.lower():
            return None
        records = self._records_in(kind, event, context)
        if kind != "push":
            return Pushed(records)
        branch = self.branch or event["repository"]["default_branch"]
        is_forced = bool(event.get("forced")) and event["ref"] == f"refs/heads/{branch}"
        return Pushed(records, self.branch_key, needs_whole_read=is_forced)

    def _records_in(self, kind: str, event: Json, context: Context) -> list[Evidence]:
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

    def _commits(
        self, api: GitHubApi, root: str, make: GitHubRecords, marks: dict[str, str]
    ) -> Iterator[Collected]:
        allowance = _DETAILED if self.token_env else _DETAILED_WITHOUT_TOKEN
        most_pages = None if self.token_env else _PAGES_WITHOUT_TOKEN
        listed, is_whole = _new_commits(api, root, make.branch, marks, most_pages)
        read = BranchRead(self.branch_key, is_whole, Interval(end=make.context.now))
        commits = list(make.commits(listed))
        yield Collected(branch=read)
        yield from _batches(_with_changes(api, root, commits, allowance, make.context), read)
        on_branch = {commit.source_id for commit in commits}
        with suppress(NotFound):  # Pull requests can be turned off.
            pulls = _updated(api, f"{root}/pulls", marks, state="closed", base=make.branch)
            merges = (record for pull in pulls for record in make.pull_request(pull))
            yield from _batches(it for it in merges if not is_whole or it.source_id in on_branch)


def _batches(records: Iterator[Evidence], read: BranchRead | None = None) -> Iterator[Collected]:
    while batch := list(islice(records, BATCH_RECORDS)):
        yield Collected(batch, branch=read)


def _issues(
    api: GitHubApi, root: str, make: GitHubRecords, marks: dict[str, str]
) -> Iterator[Collected]:
    issues = _updated(api, f"{root}/issues", marks, state="all")
    with _unless(_TURNED_OFF):
        yield from _batches(record for issue in issues for record in make.issue(issue))


def _releases(
    api: GitHubApi, root: str, make: GitHubRecords, marks: dict[str, str]
) -> Iterator[Collected]:
    """An old draft can be published on any page, so all that GitHub will list are read."""
    with _unless(_TOO_FAR_BACK):
        for page in api.pages(f"{root}/releases"):
            yield from _batches(record for release in page for record in make.release(release))


@contextmanager
def _unless(answer: int) -> Iterator[None]:
    """Takes this answer to mean that there is nothing more to read."""
    try:
        yield
    except Refused as refusal:
        if refusal.answer != answer:
            raise


def _new_commits(
    api: GitHubApi, root: str, branch: str, marks: dict[str, str], most_pages: int | None
) -> tuple[list[Json], bool]:
    """Also says whether they are the whole branch.

    Goes by ancestry. Asking by date would miss old commits that a merge has just brought in.
    """
    newest = None
    with _unless(_EMPTY):
        newest = next(api.pages(f"{root}/commits", if_changed=True, sha=branch, per_page=1), None)
    if not newest:
        return [], False
    last, tip = marks.get("tip"), newest[0]["sha"]
    marks["tip"] = tip
    if last:
        # A force push can remove the last tip, and a large comparison can be cut short.
        with suppress(NotFound):
            pages = list(api.pages(f"{root}/compare/{last}...{tip}", page=1))
            commits = [_slim(commit) for page in pages for commit in page["commits"]]
            if len(commits) == pages[0]["total_commits"] and not pages[0].get("behind_by"):
                return commits, False
    commits = []
    for number, page in enumerate(api.pages(f"{root}/commits", sha=tip), 1):
        commits += map(_slim, page)
        if most_pages and number > most_pages:
            raise InvalidInput(
                msg(
                    "Without a token GitHub allows 60 requests an hour, too few for this history. "
                    "Set `token_env`, or read the commits with a `git` source."
                )
            )
    return commits, True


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
        yield commit.moved(commit.event_time, **details)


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
