"""Who may do what."""

import hashlib
from collections.abc import Collection, Mapping
from enum import StrEnum

from pydantic import Field

from panout.errors import Forbidden
from panout.fields import Model
from panout.i18n import msg


class Role(StrEnum):
    OWNER = "owner"
    GOVERNANCE = "governance"
    IMPLEMENTER = "implementer"
    WORKER = "worker"
    VIEWER = "viewer"


class Permission(StrEnum):
    READ = "read"
    IMPORT = "import predictions and evidence"
    ADVISE = "submit advisory scores"
    REVIEW = "review predictions"
    APPROVE = "decide high-risk predictions"
    GOVERN = "change the high-risk rubric or a tier"
    OPERATE = "replay or retry events"
    ADMINISTER = "do what only an owner may"


_GRANTS: Mapping[Role, frozenset[Permission]] = {
    Role.OWNER: frozenset(Permission),
    Role.GOVERNANCE: frozenset({Permission.REVIEW, Permission.APPROVE, Permission.GOVERN}),
    Role.IMPLEMENTER: frozenset({Permission.IMPORT, Permission.REVIEW, Permission.OPERATE}),
    Role.WORKER: frozenset({Permission.IMPORT, Permission.ADVISE}),
    Role.VIEWER: frozenset(),
}


class Actor(Model):
    """The holder of a token."""

    token_id: int | None
    name: str
    role: Role
    projects: list[str] | None = None
    """The only projects that they may see and change; null for all."""
    in_console: bool = Field(default=False, exclude=True)

    @property
    def is_blinded(self) -> bool:
        """Whether verdicts that await the blind audit are kept from them.

        An owner's token is also the one that scripts read results with, so it sees them.
        """
        return self.may(Permission.REVIEW) and (self.in_console or self.role is not Role.OWNER)

    def may(self, permission: Permission) -> bool:
        return permission is Permission.READ or permission in _GRANTS[self.role]

    def sees(self, project_id: str | None) -> bool:
        return self.projects is None or project_id in self.projects

    def sees_all(self, project_ids: Collection[str]) -> bool:
        """What names no project may be about any."""
        return all(map(self.sees, project_ids)) if project_ids else self.projects is None

    def require(self, permission: Permission) -> None:
        if not self.may(permission):
            raise Forbidden(
                msg("the role {role} may not {permission}", role=self.role, permission=permission)
            )

    def require_project(self, project_id: str | None) -> None:
        if not self.sees(project_id):
            raise Forbidden(
                msg("this token is not valid for the project {project_id}", project_id=project_id)
            )

    def require_everywhere(self, permission: Permission) -> None:
        """For what reaches beyond any one project."""
        self.require(permission)
        if self.projects is not None:
            raise Forbidden(msg("this needs a token that is not limited to some projects"))


SYSTEM = Actor(token_id=None, name="panout", role=Role.WORKER)
"""Panout itself, which like any worker never counts as a person."""

OPERATOR = Actor(token_id=None, name="operator", role=Role.OWNER)
"""Whoever runs a command with the database's credentials. PostgreSQL takes no verdict from it."""


def hashed(secret: str) -> bytes:
    """Tokens are long and random, so one fast hash is enough and allows an indexed look-up."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()
