"""Requests and replies of any OpenAI-compatible chat endpoint."""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from panout.fields import M, Model
from panout.policy.backends import RemoteBackend
from panout.text.masking import mask
from panout_scorer.readers.remote.checking import Statements, notes_of
from panout_scorer.readers.remote.exchange import Answer, Failure, Request, Usage
from panout_scorer.readers.remote.questions import Question, Records, short_name

PATH = "/chat/completions"
SEES_WHOLE_WINDOW = True

_INSTRUCTIONS = Path(__file__).with_name("instructions.txt").read_text("utf-8").strip()
_MOST_PREDICTIONS = 16
# A little over the limit that one prediction's records keep to, so that its neighbours' context fits.
_SLACK = 1.1


class _Message(Model):
    content: str | None = None
    refusal: str | None = None


class _Choice(Model):
    message: _Message
    finish_reason: str | None = None


class _Reply(Model):
    model: str | None = None
    system_fingerprint: str | None = None
    choices: list[_Choice] = Field(min_length=1)


class _Tokens(Model):
    prompt_tokens: int = 0
    completion_tokens: int = 0
    total_tokens: int = 0


class _Counted(Model):
    usage: _Tokens


def requests_of(config: RemoteBackend, questions: Sequence[Question]) -> list[Request]:
    """A project's predictions of one day share their records, as far as those fit."""
    days = defaultdict(list)
    for question in sorted(
        questions, key=lambda each: (each.case.window.closes, each.case.prediction.prediction_id)
    ):
        case = question.case
        days[
            case.project, case.window.opens.astimezone(case.zone).date(), question.is_selection
        ].append(question)
    groups: list[list[Question]] = []
    for first, *rest in days.values():
        groups.append([first])
        for question in rest:
            fits = Records([*groups[-1], question]).size <= config.max_state_chars * _SLACK
            if fits and len(groups[-1]) < _MOST_PREDICTIONS:
                groups[-1].append(question)
            else:
                groups.append([question])
    return [_request(config, group) for group in groups]


def _request(config: RemoteBackend, questions: list[Question]) -> Request:
    records = Records(questions)
    data = {
        "predictions": [_asked(f"p{number}", each) for number, each in enumerate(questions, 1)],
        "selection": questions[0].is_selection,
        "records": records.rows(),
    }
    return Request(questions, records, body_of(config, _INSTRUCTIONS, data, Statements))


def body_of(
    config: RemoteBackend, instructions: str, data: object, answer: type[Model]
) -> dict[str, Any]:
    body = {
        "model": config.model,
        "messages": [
            {"role": "system", "content": instructions},
            {
                "role": "user",
                "content": json.dumps(data, ensure_ascii=False, separators=(",", ":")),
            },
        ],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "answers", "strict": True, "schema": _schema_of(answer)},
        },
    }
    return body | config.extra_body


def _asked(key: str, question: Question) -> dict[str, str]:
    case = question.case
    owner = short_name(case.prediction.owner_profile_id)
    return {
        "id": key,
        "text": mask(case.text),
        "made": f"{case.window.opens.astimezone(case.zone):%Y-%m-%d %a %H:%M}",
        "due": case.prediction.expected_by.isoformat(),
        **({"owner": owner} if owner else {}),
    }


def _strict(schema: Any) -> Any:
    """Strict endpoints want every field required and no other allowed, and refuse defaults."""
    if isinstance(schema, list):
        return [_strict(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {
        key: _strict(value)
        for key, value in schema.items()
        if key not in ("title", "description", "default")
    }
    if "properties" in kept:
        kept |= {"required": list(kept["properties"]), "additionalProperties": False}
    return kept


@cache
def _schema_of(answer: type[Model]) -> Any:
    return _strict(answer.model_json_schema())


def usage_of(reply: object) -> Usage:
    try:
        tokens = _Counted.model_validate(reply).usage
    except ValidationError:
        return Usage()
    # Some servers count a model's thinking only in the total.
    output = max(tokens.completion_tokens, tokens.total_tokens - tokens.prompt_tokens)
    return Usage(input_tokens=tokens.prompt_tokens, output_tokens=output)


def answers_in(request: Request, reply: object) -> dict[str, Answer]:
    parsed = _parsed(reply)
    said = {each.id: each for each in content_of(reply, Statements).answers}
    revision = " ".join(filter(None, (parsed.model, parsed.system_fingerprint)))[:200]
    return {
        question.key: Answer(
            notes=notes_of(question, request.records, said[key]), revision=revision
        )
        for number, question in enumerate(request.questions, 1)
        if (key := f"p{number}") in said
    }


def _parsed(reply: object) -> _Reply:
    try:
        return _Reply.model_validate(reply)
    except ValidationError:
        raise Failure("the reply is not a chat completion") from None


def content_of(reply: object, answer: type[M]) -> M:
    choice = _parsed(reply).choices[0]
    if choice.message.refusal or choice.finish_reason == "content_filter":
        raise Failure("the model refused to answer")
    if choice.finish_reason == "length":
        raise Failure("the answer was cut short; give the model more output tokens")
    # A server that ignores the schema may put a code fence or its thinking round the JSON.
    content = (choice.message.content or "").rpartition("</think>")[2]
    try:
        return answer.model_validate_json(content[content.find("{") : content.rfind("}") + 1])
    except ValidationError:
        raise Failure("the answer is malformed") from None
