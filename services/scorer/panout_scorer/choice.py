"""Which backend reads: one promoted for the family, else an owner's choice, else the policy's."""

from collections.abc import Mapping
from dataclasses import dataclass

import structlog

from panout.access import OPERATOR
from panout.db import Database, lock, transaction
from panout.policy import Policy
from panout.prediction import Prediction
from panout.process.runtime import Runtime
from panout.queries import audit_log
from panout_scorer import store
from panout_scorer.backends.registry import (
    LOCAL,
    Backend,
    backend_named,
    family_of,
    is_current,
    is_known,
)

log = structlog.get_logger()

EVERY_FAMILY = "all"
_LAST_IN_POLICY = """
    SELECT details ->> 'backend' FROM audit_log
    WHERE action = 'reader' AND details ->> 'chosen_in' = 'policy' ORDER BY id DESC LIMIT 1
"""


@dataclass(frozen=True)
class Choice:
    default: Backend
    promoted: Mapping[str, Backend]

    def reader_of(self, prediction: Prediction) -> Backend:
        return self.promoted.get(family_of(prediction), self.default)


async def current_choice(db: Database, policy: Policy) -> Choice:
    default, promoted = policy.reader.name, {}
    for family, name, fingerprint, _ in await db.fetch("SELECT * FROM promotions"):
        if family == EVERY_FAMILY and is_known(policy, name):
            default = name
        elif is_current(policy, name, fingerprint):
            promoted[family] = backend_named(policy, name)
        else:
            log.warning("promotion_lapsed", family=family, backend=name)
    return Choice(backend_named(policy, default), promoted)


async def audit_policy(rt: Runtime) -> None:
    """Naming a reader in the policy file authorises it, so that goes on record too."""
    name = rt.policy.reader.name
    async with transaction(rt.pool) as conn:
        await lock(conn, "reader in policy")
        if (await conn.fetchval(_LAST_IN_POLICY) or LOCAL) != name:
            details = {"backend": name, "chosen_in": "policy"}
            await audit_log.record(
                conn, "reader", OPERATOR, rt.now(), f"the policy file names {name}", details=details
            )
            await store.request_undecided(conn)
