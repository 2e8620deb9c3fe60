"""The reader that `panout verify` uses: this machine's, a server, or a server's batch files."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path

from panout.errors import InvalidInput
from panout.evidence import Evidence
from panout.judgement import Doubt
from panout.policy import Policy, ScoringPolicy
from panout.policy.backends import CascadeBackend, RemoteBackend
from panout.prediction import Prediction
from panout_cli.terminal import complain, progress
from panout_scorer import (
    LLM,
    LOCAL,
    UNNAMED_MODEL,
    Asker,
    BackendRunner,
    Batch,
    CachedAnswers,
    ModelSettings,
    Reading,
    Verified,
    backend_named,
    cases_of,
    load_judge,
    read_results,
    write_requests,
)


class Reader:
    def __init__(
        self, policy: Policy, name: str | None, answers: Path | None, *, is_dry: bool
    ) -> None:
        self._policy, self.is_dry = policy, is_dry
        is_offline = is_dry or answers is not None
        default = LLM if is_offline and policy.reader.name == LOCAL else policy.reader.name
        self._backend = backend = backend_named(policy, name or default)
        self._server = (backend.stages or (backend,))[-1].config
        self._batch = Batch(read_results(answers) if answers else {})
        self._asker = Asker(CachedAnswers(ModelSettings.from_environment().cache_dir))
        self.failures = Counter[str]()
        if is_offline:
            if not isinstance(self._server, RemoteBackend) or self._server.kind != "openai":
                raise InvalidInput(
                    "--dry-run, --requests and --answers go with --reader llm or cascade"
                )
            self._asker.send = self._batch.send
        elif backend.unavailable:
            raise InvalidInput(f"--reader {backend.name}: {backend.unavailable}")
        else:
            self._asker.tokens_left = policy.reader.daily_tokens
            if isinstance(backend.config, CascadeBackend):
                self._asker.calls_left = backend.config.budget

    @cached_property
    def _runner(self) -> BackendRunner:
        return BackendRunner(load_judge(), self._policy)

    def read(
        self,
        now: datetime,
        predictions: Sequence[Prediction],
        evidence: Sequence[Evidence],
        scoring: ScoringPolicy,
    ) -> list[Reading]:
        found = asyncio.run(self._read(now, predictions, evidence, scoring))
        return [
            found.get(each.prediction_id) or Reading(judge_version=self._runner.judge.version)
            for each in predictions
        ]

    async def _read(
        self,
        now: datetime,
        predictions: Sequence[Prediction],
        evidence: Sequence[Evidence],
        scoring: ScoringPolicy,
    ) -> dict[str, Reading]:
        with progress("Judging") as advance:
            cases = await self._runner.prepare(cases_of(predictions, evidence, scoring), advance)
        local = await self._runner.read(backend_named(self._policy, LOCAL), cases, self._asker)
        found = {
            each.case.prediction.prediction_id: own.reading
            for each, own in zip(cases, local, strict=True)
            if own
        }
        if self._backend.name == LOCAL:
            return found
        # As in the services, a server is asked only about what is due.
        due = [
            each for each in cases if each.case.window.closes <= now or not self._backend.is_remote
        ]
        with progress("Asking") as self._asker.on_reply:
            answers = await self._runner.read(self._backend, due, self._asker)
        for each, answer in zip(due, answers, strict=True):
            key = each.case.prediction.prediction_id
            found[key] = answer.reading if answer else found[key].doubted(Doubt.READER_FAILED)
            if answer is None or answer.failure:
                self.failures[
                    (answer and answer.failure) or "the file of answers has none for it"
                ] += 1
        return found

    def show_requests(self, path: Path | None) -> None:
        requests = list(self._batch.unanswered.values())
        if path:
            write_requests(path, requests)
        asked, tokens = (
            sum(len(each.questions) for each in requests),
            sum(each.tokens for each in requests),
        )
        price = (
            tokens * self._server.input_price / 1e6
            if isinstance(self._server, RemoteBackend)
            else 0
        )
        print(
            f"{len(requests)} request(s) about {asked} prediction(s): about {tokens:,} input tokens"
            + (f", which cost {price:.2f}" if price else "")
            + (f". Written to {path}." if path else ". Nothing was sent.")
        )
        if path and requests and requests[0].body["model"] == UNNAMED_MODEL:
            complain(
                "warning",
                f"PANOUT_LLM_MODEL is not set, so the requests name the model {UNNAMED_MODEL}",
            )

    def report(self, verified: Sequence[Verified]) -> None:
        for cause, count in self.failures.items():
            complain("error", f"{count} prediction(s) got no answer and wait for a person: {cause}")
        if self.failures and (strays := len(self._batch.results.keys() - self._batch.matched)):
            complain(
                "warning",
                f"{strays} answer(s) fit no request; give the same files and options as for --requests",
            )
        if used := self._asker.used:
            sent, received = (
                sum(each.input_tokens for each in used),
                sum(each.output_tokens for each in used),
            )
            complain(
                "note", f"{len(used)} request(s) used {sent:,} input and {received:,} output tokens"
            )
        unsure = sum(each.judgement.doubt is Doubt.UNSURE for each in verified)
        if unsure and not self._backend.is_remote:
            complain(
                "note",
                f"the local reader cannot tell about {unsure} prediction(s), which wait for a person. "
                "A language model would decide more: see --reader llm",
            )
