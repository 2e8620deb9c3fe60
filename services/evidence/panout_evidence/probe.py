"""Tries a source without storing what it finds."""

from panout.errors import PanoutError, Unavailable
from panout.i18n import msg
from panout.intake import ReadOptions
from panout.policy import Policy
from panout.process.runtime import system_clock
from panout.settings import Settings
from panout.text.masking import mask
from panout_evidence.config import Config
from panout_evidence.sources.base import Source


def probe_source(config: Config, source: Source, settings: Settings, policy: Policy) -> str:
    """Reads the first batch. Raises with the cause if that fails."""
    for setting, variable in source:
        if setting.endswith("_env") and variable:
            source.secret(variable)
    options = ReadOptions(zone=policy.scoring.time_zone)
    try:
        batch = source.first_batch(config.context(system_clock(), options, settings.cache_dir))
    except Exception as error:  # As in a run, whatever a source raises is its fault to report.
        cause = str(error) if isinstance(error, PanoutError) else repr(error)
        raise Unavailable(mask(cause)) from None
    if batch and batch.errors:
        raise Unavailable(
            msg("row {row}: {cause}", row=batch.errors[0].row, cause=batch.errors[0].coded)
        )
    return "it can be read"
