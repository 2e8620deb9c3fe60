"""Sources that people connect in the console or over HTTP, and that live in the database."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, SecretStr, StringConstraints

from panout.db import Database, Row
from panout.errors import InvalidInput
from panout.fields import Id, Model, Url
from panout.i18n import msg
from panout.process.runtime import Runtime
from panout.settings import Settings
from panout_evidence.config import Config, load_config
from panout_evidence.public_hosts import host_and_port
from panout_evidence.sources.base import Source, Untrusted
from panout_evidence.sources.git import GitSource
from panout_evidence.sources.github import GitHubSource
from panout_evidence.sources.line import LineSource

ConnectionKind = Literal["git", "github", "line"]
CONNECTION_SECRETS: Mapping[ConnectionKind, tuple[str, ...]] = {
    "git": ("token",),
    "github": ("token", "webhook_secret"),
    "line": ("channel_secret",),
}

_GITHUB = re.compile(r"(?:https://github\.com/)?([\w-]+/(?!\.+$)[\w.-]+?)(?:\.git)?/?", re.ASCII)
_SECRET = re.compile(r"[!-~]{0,1000}")
_CONNECTIONS = """
    SELECT c.*, coalesce(s.secrets, '{}') AS secrets
    FROM source_connections c LEFT JOIN source_secrets s USING (name)
    WHERE $1::text IS NULL OR name = $1 ORDER BY name
"""


def _typable(value: object) -> object:
    if isinstance(value, str) and not _SECRET.fullmatch(value := value.strip()):
        raise ValueError(msg("holds a character that is not allowed here"))
    return value


Secret = Annotated[SecretStr, BeforeValidator(_typable)]
BranchName = Annotated[str, StringConstraints(max_length=200, pattern=r"^\w[\w./+@-]*$")]


class ConnectionSettings(Model):
    type: ConnectionKind
    project_id: Id
    repository: Url | None = None
    """An https address for `git`; `owner/name` for `github`."""
    branch: BranchName | None = None
    group_id: Id | None = None


class Connect(ConnectionSettings):
    """A secret that is left out stays as it is, and an empty one is removed."""

    model_config = ConfigDict(extra="forbid")

    name: Id
    token: Secret | None = None
    webhook_secret: Secret | None = None
    channel_secret: Secret | None = None
    supersedes: int | None = None
    """To change a source, the `version` that was edited."""


class Connection(ConnectionSettings):
    name: str
    version: int
    secrets_set: list[str]
    """Which secrets it has. Their values are never shown."""


def settings_of(request: Connect) -> ConnectionSettings:
    """Only what its type uses, in the form that the source takes."""
    if request.type == "line":
        return ConnectionSettings(
            type="line", project_id=request.project_id, group_id=request.group_id
        )
    if (repository := request.repository) is None:
        raise InvalidInput(msg("Give the repository."), field="repository")
    if request.type == "git":
        host_and_port(repository)
    elif len(repository) <= 150 and (found := _GITHUB.fullmatch(repository)):
        repository = found[1]
    else:
        raise InvalidInput(msg("Write the repository as owner/name."), field="repository")
    return ConnectionSettings(
        type=request.type,
        project_id=request.project_id,
        repository=repository,
        branch=request.branch,
    )


def connection_of(row: Row) -> Connection:
    return Connection(
        **row["settings"],
        name=row["name"],
        version=row["version"],
        secrets_set=sorted(row["secrets"]),
    )


def source_of(row: Row, settings: Settings) -> Source:
    """Its `_env` settings name its own secrets, and never the environment's."""
    own = ConnectionSettings(**row["settings"])
    given: dict[str, Any] = {"name": row["name"], "project": own.project_id}
    given |= {f"{name}_env": name for name in row["settings"]["secret_names"]}
    source: Source
    if own.type == "line":
        source = LineSource(**given, group_id=own.group_id)
    else:
        given |= {"repository": own.repository, "branch": own.branch}
        is_git = own.type == "git"
        source = (
            GitSource(**given) if is_git else GitHubSource(**given, api_url=settings.github_api_url)
        )
    return source.limited_to(Untrusted(row["secrets"], settings.private_host_names))


async def stored(db: Database, name: str | None = None) -> list[Row]:
    return await db.fetch(_CONNECTIONS, name)


async def with_connections(rt: Runtime, config: Config) -> Config:
    """Where both have a source of one name, the file's holds."""
    connected = {row["name"]: source_of(row, rt.settings) for row in await stored(rt.pool)}
    return replace(config, sources={**connected, **config.sources})


async def current_config(rt: Runtime) -> Config:
    return await with_connections(rt, load_config(rt.settings.sources))
