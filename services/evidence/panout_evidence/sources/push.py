"""The protocol of a source that also takes a webhook, at `/webhooks/TYPE`."""

import hmac
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from panout.evidence import Evidence
from panout_evidence.sources.base import Context, Source


@dataclass(frozen=True)
class WebhookCall:
    headers: Mapping[str, str]
    """Letter case does not matter in their names."""
    body: bytes


@dataclass(frozen=True)
class Pushed:
    """What one call held. It covers no time, since an earlier call may have been lost."""

    records: list[Evidence] = field(default_factory=list)
    branch_key: str | None = None
    """Set when the records are commits that have just reached that branch."""
    needs_whole_read: bool = False
    """Records may have gone, and the call does not say which."""


class PushedSource(Source):
    signature_header: ClassVar[str]

    @abstractmethod
    def signature_of(self, call: WebhookCall) -> str | None:
        """What `signature_header` must hold, or None if this source's webhook is off."""

    def delivered(self, call: WebhookCall, context: Context) -> Pushed | None:
        """The masked records in a signed call, or None if it is about another source."""
        return None

    def hmac_sha256(self, secret_variable: str, message: bytes) -> bytes:
        return hmac.digest(self.secret(secret_variable).encode(), message, "sha256")
