"""Structured logs, and the correlation id that follows work from request to verdict."""

import logging
import sys
from contextlib import AbstractContextManager
from uuid import uuid4

import structlog


def configure_logs(level: str) -> None:
    """Readable lines on a terminal, JSON anywhere else."""
    renderers: list[structlog.typing.Processor] = (
        [structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)]
        if sys.stderr.isatty()
        else [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    )
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            *renderers,
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
    )
    logging.basicConfig(level=logging.WARNING)


def correlation_id() -> str:
    """The id of the work in hand, or a new one for work that nothing caused."""
    return str(structlog.contextvars.get_contextvars().get("correlation_id") or uuid4().hex)


def correlated(value: str | None) -> AbstractContextManager[None]:
    return structlog.contextvars.bound_contextvars(correlation_id=value or uuid4().hex)
