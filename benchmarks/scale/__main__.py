"""Each speed in docs/measurements.md beside its baseline: `python -m benchmarks.scale [PART…]`."""

import asyncio
import sys

from benchmarks.scale import chat, imports, pipeline, reads
from panout.process.logs import configure_logs

PARTS = {
    "imports": imports.measure,
    "throughput": pipeline.throughput,
    "latency": pipeline.latency,
    "chat": chat.measure,
    "reads": reads.measure,
    "growth": pipeline.growth,
    "replicas": pipeline.replicas,
    "idle": pipeline.idle,
}

configure_logs("error")
for part in sys.argv[1:] or PARTS:
    asyncio.run(PARTS[part]())
