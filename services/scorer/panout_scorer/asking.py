"""Puts waiting predictions to their backends' servers, outside any transaction or lock."""

import structlog

from panout.db import Row, transaction
from panout.policy.backends import CascadeBackend
from panout.prediction import Prediction
from panout.process.runtime import Runtime
from panout_scorer import choice, questions, readings, store
from panout_scorer.backends.registry import Backend, backend_named
from panout_scorer.backends.runner import BackendAnswer
from panout_scorer.readers.remote.asking import Asker
from panout_scorer.scoring import Scorer

log = structlog.get_logger()


async def queue_shadows(rt: Runtime) -> None:
    """A backend in shadow reads each settled prediction once, and changes nothing."""
    for name, config in rt.policy.backends.items():
        if config.shadow and not (backend := backend_named(rt.policy, name)).unavailable:
            await questions.add_shadowed(rt.pool, name, backend.fingerprint, rt.now())
            rt.wake("asking")


async def ask(scorer: Scorer, rt: Runtime) -> bool:
    """True if more may be waiting."""
    if not (leased := await questions.lease(rt.pool, rt.now())):
        return False
    name, is_shadow = (
        leased[0]["backend"],
        {row["prediction_id"]: row["is_shadow"] for row in leased},
    )
    rows = await _still_wanted(rt, name, is_shadow)
    answers = await _answers(scorer, rt, backend_named(rt.policy, name), rows) if rows else {}
    failed = {key: answer.failure for key, answer in answers.items() if answer.failure}
    seqs = {row["prediction_id"]: row["score_seq"] for row in rows}
    async with transaction(rt.pool) as conn:
        shadowed = [
            (key, seqs[key], each)
            for key, each in answers.items()
            if is_shadow[key] and key not in failed
        ]
        await readings.keep(conn, shadowed, rt.now(), shadow=True)
        await questions.close(conn, name, [key for key in is_shadow if key not in failed])
        await questions.postpone(conn, name, failed, rt.now())
        await store.request_scoring(conn, [key for key in is_shadow if not is_shadow[key]])
    for cause in set(failed.values()):
        log.warning("reader_failed", backend=name, cause=cause)
    rt.wake("scoring")
    return True


async def _still_wanted(rt: Runtime, name: str, is_shadow: dict[str, bool]) -> list[Row]:
    """Nothing is sent once the choice that allowed it has been taken back."""
    chosen, config = await choice.current_choice(rt.pool, rt.policy), rt.policy.backends.get(name)
    return [
        row
        for row in await store.scoring_rows(rt.pool, list(is_shadow))
        if (
            config and config.shadow
            if is_shadow[row["prediction_id"]]
            else chosen.reader_of(Prediction(**row)).name == name
        )
    ]


async def _answers(
    scorer: Scorer, rt: Runtime, backend: Backend, rows: list[Row]
) -> dict[str, BackendAnswer]:
    cases = await scorer.prepare(rt.pool, rows, rt.now())
    calls, tokens = await questions.spent_today(rt.pool, backend.name, rt.now())
    asker = Asker(
        questions.StoredAnswers(rt.pool, backend.name, rt.now()),
        tokens_left=rt.policy.reader.daily_tokens - tokens,
    )
    if isinstance(backend.config, CascadeBackend):
        asker.calls_left = backend.config.budget - calls
    answers = await scorer.runner.read(backend, cases, asker)
    return {
        each.case.prediction.prediction_id: answer
        for each, answer in zip(cases, answers, strict=True)
        if answer
    }
