"""The evidence service."""

from panout.runtime import Runtime, Service
from panout_evidence.config import load_config
from panout_evidence.runs import SCHEDULE
from panout_evidence.scrubbing import SCRUB


def service(rt: Runtime) -> Service:
    # A mistake in the file should stop the start, not wait in a log.
    load_config(rt.settings.sources)
    return Service("evidence", jobs=[SCHEDULE, SCRUB])
