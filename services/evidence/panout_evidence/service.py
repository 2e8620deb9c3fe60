"""The evidence service."""

from panout.events import EVIDENCE_SUBMITTED
from panout.process.runtime import Job, Runtime, Service
from panout_evidence.config import load_config
from panout_evidence.runs import REQUESTED, SCHEDULE
from panout_evidence.scrubbing import SCRUB
from panout_evidence.stream_erasure import StreamEraser
from panout_evidence.submissions import on_evidence_submitted


def build_service(rt: Runtime) -> Service:
    # A mistake in the file should stop the start, not wait in a log.
    load_config(rt.settings.sources)
    jobs = [SCHEDULE, REQUESTED, SCRUB]
    if rt.settings.nats_url:
        jobs.append(Job("stream-erasure", StreamEraser().run, rt.settings.sweep_seconds))
    return Service("evidence", {EVIDENCE_SUBMITTED: on_evidence_submitted}, jobs)
