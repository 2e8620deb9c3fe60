"""`POST /v1/systemone`, which TypeSafe's hosted Jev and a local Laya server both answer.

It answers only closed questions, so what a prediction claims comes from the local reader.
"""

from collections.abc import Sequence

from pydantic import ValidationError

from panout.fields import Model, Probability
from panout.judgement import Doubt
from panout.policy.backends import RemoteBackend
from panout.text.masking import mask
from panout_scorer.judge.mentions import Mention, Notes, Stance
from panout_scorer.readers.remote.exchange import Answer, Failure, Request, Usage
from panout_scorer.readers.remote.questions import Question, Records

PATH = "/v1/systemone"
SEES_WHOLE_WINDOW = False

YES_OR_NO = {
    "supports": "Does a record inside the window show that the thing that the claim is about happened "
    "in full, even if the claim says that it will not? Plans, questions and the same work on another "
    "thing do not.",
    "sufficient": "Are the records clear enough to say whether it happened or not?",
    "contradicted": "Does a later record inside the window undo or deny it?",
}
PROOF = "Which record best shows it happening?"
_NONE, _LIKELY = "none", 0.5


class _Answer(Model):
    noul: Probability | None = None
    probabilities: dict[str, Probability] = {}


class _Usage(Usage):
    truncated: int = 0
    """Laya cuts a state that does not fit its model, and says so only here."""


class _Reply(Model):
    model: str
    answers: dict[str, _Answer]
    usage: _Usage = _Usage()


def requests_of(config: RemoteBackend, questions: Sequence[Question]) -> list[Request]:
    return [_request(config, question) for question in questions]


def _request(config: RemoteBackend, question: Question) -> Request:
    records = Records([question])
    shown = [
        {
            "key": key,
            "kind": kind,
            "window": "inside"
            if records.by_key[key].event_time in question.case.window
            else "outside",
            "text": text,
        }
        for key, _, kind, _, text in records.rows()
    ]
    criteria = {key: f"the record with the key {key}" for key in records.by_key} | {
        _NONE: "no record shows it"
    }
    asked = {
        **{name: {"type": "noul", "instructions": text} for name, text in YES_OR_NO.items()},
        "proof": {"type": "choice", "instructions": PROOF, "criteria": criteria},
    }
    state = {"claim": mask(question.case.text), "records": shown}
    return Request(
        [question],
        records,
        {"model": config.model, "state": state, "questions": asked} | config.extra_body,
    )


def usage_of(reply: object) -> Usage:
    try:
        return _Reply.model_validate(reply).usage
    except ValidationError:
        return Usage()


def answers_in(request: Request, reply: object) -> dict[str, Answer]:
    try:
        parsed = _Reply.model_validate(reply)
        supports, sufficient, contradicted = (parsed.answers[name].noul or 0 for name in YES_OR_NO)
        proof = parsed.answers["proof"].probabilities
        key = max(proof, key=proof.__getitem__)
    except (ValueError, KeyError):
        raise Failure("the answer is malformed") from None
    if parsed.usage.truncated:
        raise Failure("the server cut the state to fit its model; lower max_state_chars")
    (question,) = request.questions
    record = request.records.by_key.get(key)
    mentions = [each for each in question.local.mentions if each.subject == "condition"]
    if record:
        title = (0, len(record.text.partition("\n")[0]))
        mentions.append(
            Mention(evidence_id=record.evidence_id, span=title, stances={Stance.DONE: supports})
        )
    is_unclear = sufficient < _LIKELY or (
        supports >= _LIKELY and (not record or contradicted >= _LIKELY)
    )
    notes = Notes(
        claim=question.local.claim,
        mentions=tuple(mentions),
        doubt=question.local.doubt or (Doubt.UNSURE if is_unclear else None),
    )
    return {question.key: Answer(notes=notes, revision=parsed.model[:200])}
