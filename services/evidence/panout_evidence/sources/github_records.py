"""Turns GitHub's objects, which REST and webhooks share, into evidence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from graphlib import TopologicalSorter
from typing import Any

from panout.evidence import DONE, Evidence, SourceType
from panout.intake import parse_moment
from panout_evidence.sources.base import Context, author_name, clean_text
from panout_evidence.sources.git import storable_paths
from panout_evidence.sources.landing import Landings

Json = Mapping[str, Any]

# Templates leave their instructions in comments, which say nothing of the work.
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


def _when(value: object) -> datetime:
    return parse_moment(value, UTC)


def _text(title: str | None, body: str | None) -> str:
    return clean_text(title, _COMMENT.sub("", body or "").strip())


@dataclass(frozen=True)
class GitHubRecords:
    repository: str
    branch: str
    project: str
    context: Context

    def commits(self, listed: Sequence[Json]) -> Iterator[Evidence]:
        """Takes all that is new on the branch, since a merge dates the commits behind it."""
        by_sha = {item["sha"]: item for item in listed}
        parents = {sha: [it["sha"] for it in item["parents"]] for sha, item in by_sha.items()}
        landings = Landings(self.branch)
        for sha in reversed(
            [it for it in TopologicalSorter(parents).static_order() if it in by_sha]
        ):
            item, commit = by_sha[sha], by_sha[sha]["commit"]
            committed = _when(commit["committer"]["date"])
            if landed := landings.of(sha, parents[sha], committed, commit["message"]):
                author = commit.get("author") or {}
                profile = self._profile(item.get("author"), author.get("email"))
                text = clean_text(commit["message"])
                by = author_name(author.get("email"))
                kind = SourceType.GITHUB_COMMIT
                yield self._record(kind, sha, landed, text, profile, item, author=by)

    def push(self, event: Json) -> Iterator[Evidence]:
        if event["ref"] != f"refs/heads/{self.branch}":
            return
        for commit in event["commits"]:
            author = commit["author"]
            paths = (path for kind in ("added", "modified", "removed") for path in commit[kind])
            yield self._record(
                SourceType.GITHUB_COMMIT,
                commit["id"],
                _when(event["repository"]["pushed_at"]),
                clean_text(commit["message"]),
                self._profile({"login": author.get("username")}, author.get("email")),
                {"html_url": commit["url"]},
                paths=storable_paths(sorted(paths)),
            )

    def pull_request(self, pull: Json) -> Iterator[Evidence]:
        """Goes by the hash of its merge, so that it and that commit are one record."""
        if pull["merged_at"] and pull["merge_commit_sha"] and pull["base"]["ref"] == self.branch:
            yield self._record(
                SourceType.GITHUB_COMMIT,
                pull["merge_commit_sha"],
                _when(pull["merged_at"]),
                _text(f"{pull['title']} (#{pull['number']})", pull["body"]),
                self._profile(pull["user"]),
                pull,
            )

    def issue(self, issue: Json) -> Iterator[Evidence]:
        if "pull_request" in issue:
            return
        changes = [("todo", issue["created_at"])]
        if issue["state"] == "closed":
            is_done = issue.get("state_reason") in (None, "completed")
            changes.append((DONE if is_done else "cancelled", issue["closed_at"]))
        elif issue.get("state_reason") == "reopened":
            changes.append(("reopened", issue["updated_at"]))
        for status, at in changes:
            yield self._record(
                SourceType.ACTION_ITEM,
                f"{self.repository}#{issue['number']}",
                _when(at),
                _text(issue["title"], issue.get("body")),
                self._profile(
                    issue.get("assignee") or next(iter(issue.get("assignees") or ()), None)
                ),
                issue,
                status=status,
                due_date=((issue.get("milestone") or {}).get("due_on") or "")[:10] or None,
            )

    def release(self, release: Json) -> Iterator[Evidence]:
        if not release["draft"] and release["published_at"]:
            title = " ".join(dict.fromkeys(filter(None, (release["tag_name"], release["name"]))))
            yield self._record(
                SourceType.DELIVERABLE,
                f"{self.repository}@{release['id']}",
                _when(release["published_at"]),
                _text(f"Release {title}", release.get("body")),
                self._profile(release.get("author")),
                release,
            )

    def _profile(self, user: Json | None, email: str | None = None) -> str | None:
        login = (user or {}).get("login")
        return self.context.profile("github", login) or self.context.profile("git", email)

    def _record(
        self,
        kind: SourceType,
        source_id: str,
        at: datetime,
        text: str,
        profile: str | None,
        item: Json,
        **more: Any,
    ) -> Evidence:
        return Evidence(
            source_type=kind,
            source_id=source_id,
            project_id=self.project,
            event_time=at,
            text=text,
            profile_id=profile,
            url=item.get("html_url"),
            **more,
        )
