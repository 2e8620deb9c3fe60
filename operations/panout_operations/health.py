"""Says of each stage whether it runs, and what waits for it."""

from contextlib import suppress

from panout.bus import stream
from panout.db import Database
from panout.errors import Unavailable
from panout.fields import Model
from panout.process import stages
from panout.settings import Settings

STUCK_AFTER_SECONDS = 300


class StageState(Model):
    name: str
    replicas: int | None
    """Null for a consumer that is not Panout's, such as PLS's."""
    waiting: int | None
    """Events on the bus that it has yet to finish. Null without NATS, or while NATS is down."""
    oldest_seconds: float | None
    fault: str | None


def _fault(name: str, replicas: int | None, waiting: int, oldest: float) -> str | None:
    backlog = f"{waiting} events wait, the oldest for {oldest:.0f} s"
    if replicas == 0:
        return f"stopped{f', and {backlog}' if waiting else ''}; start `panout serve {name}`"
    if oldest > STUCK_AFTER_SECONDS:
        return f"behind: {backlog}; {'see its log' if replicas else 'check that it is running'}"
    return None


async def stage_states(db: Database, settings: Settings) -> list[StageState]:
    replicas = await stages.replicas(db)
    backlogs = None
    if settings.nats_url:
        with suppress(Unavailable):
            async with stream.connected(settings) as client:
                backlogs = await stream.backlogs(client, settings.nats_stream)
    states = []
    for name in dict.fromkeys([*replicas, *(each.stage for each in backlogs or ())]):
        own = [each for each in backlogs or () if each.stage == name]
        waiting = sum(each.messages for each in own)
        oldest = max((each.oldest_seconds for each in own), default=0)
        states.append(
            StageState(
                name=name,
                replicas=replicas.get(name),
                waiting=None if backlogs is None else waiting,
                oldest_seconds=None if backlogs is None else oldest,
                fault=_fault(name, replicas.get(name), waiting, oldest),
            )
        )
    return states
