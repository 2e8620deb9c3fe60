"""Which backend reads: one promoted for the family, else an owner's choice, else the policy's."""

from collections.abc import Mapping
from dataclasses import dataclass

import structlog

from panout import audit
from panout.access import OPERATOR
from panout.db import Database, lock, transaction
from panout.policy import Policy
from panout.prediction import Prediction
from panout.runtime import Runtime
from panout_scorer import store
from panout_scorer.backends.members import LOCAL, Member, family_of, is_current, is_known, member_of

log = structlog.get_logger()

EVERY_FAMILY = "all"
_LAST_IN_POLICY = """
    SELECT details ->> 'backend' FROM audit_log
    WHERE action = 'reader' AND details ->> 'chosen_in' = 'policy' ORDER BY id DESC LIMIT 1
"""


@dataclass(frozen=True)
class Choice:
    default: Member
    promoted: Mapping[str, Member]

    def reader_of(self, prediction: Prediction) -> Member:
        return self.promoted.get(family_of(prediction), self.default)


async def current(db: Database, policy: Policy) -> Choice:
    default, promoted = policy.reader.name, {}
    for family, name, fingerprint, _ in await db.fetch("SELECT * FROM promoted_backends"):
        if family == EVERY_FAMILY and is_known(policy, name):
            default = name
        elif is_current(policy, name, fingerprint):
            promoted[family] = member_of(policy, name)
        else:
            log.warning("promotion_lapsed", family=family, backend=name)
    return Choice(member_of(policy, default), promoted)


async def audit_policy(rt: Runtime) -> None:
    """Naming a reader in the policy file authorises it, so that goes on record too."""
    name = rt.policy.reader.name
    async with transaction(rt.pool) as conn:
        await lock(conn, "reader in policy")
        if (await conn.fetchval(_LAST_IN_POLICY) or LOCAL) != name:
            details = {"backend": name, "chosen_in": "policy"}
            await audit.record(
                conn, "reader", OPERATOR, rt.now(), f"the policy file names {name}", details=details
            )
            await store.request_undecided(conn)
