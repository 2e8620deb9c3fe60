"""Reads the configured sources again from the beginning."""

from panout.errors import Unavailable
from panout.process.runtime import Runtime
from panout_evidence.connections import current_config
from panout_evidence.runs import run_source


async def read_sources_again(rt: Runtime, project_id: str | None) -> int:
    """Returns how many records were new. One source's failure does not stop the others."""
    config = await current_config(rt)
    runs = []
    for source in config.sources.values():
        # A source that names no project may hold rows of any.
        projects = {each.project_id for each in source.carries()}
        if project_id is None or not projects or project_id in projects:
            runs.append(await run_source(rt, config, source, from_start=True))
    faults = [
        f"{run.source}: {run.failure or run.errors[0].message}"
        for run in runs
        if not run.is_complete
    ]
    if faults:
        raise Unavailable(f"some sources were not read in full. {'; '.join(faults)}")
    return sum(run.accepted for run in runs)
