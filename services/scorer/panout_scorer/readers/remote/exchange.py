"""What goes to a server and what comes back, whatever its format."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from panout.fields import Model, digest
from panout.policy.backends import RemoteBackend
from panout_scorer.judge.mentions import Notes
from panout_scorer.judge.text import width
from panout_scorer.readers.remote.questions import Question, Records

_WIDTH_PER_TOKEN = 3


class Failure(Exception):
    """No answer was had. It is never stored as one, so the question is asked again."""

    def __init__(self, cause: str, *, is_refusal: bool = False) -> None:
        super().__init__(cause)
        self.is_refusal = is_refusal
        """The key, the address or the model's name is wrong, so every other request would fail too."""
        self.cost = 0.0


@dataclass(frozen=True)
class Request:
    questions: Sequence[Question]
    records: Records
    body: dict[str, Any]

    @cached_property
    def id(self) -> str:
        return digest(json.dumps(self.body), *(question.key for question in self.questions))

    @cached_property
    def tokens(self) -> int:
        """An estimate, as every model has a vocabulary of its own."""
        return round(width(json.dumps(self.body, ensure_ascii=False)) / _WIDTH_PER_TOKEN)


class Usage(Model):
    input_tokens: int = 0
    output_tokens: int = 0


class Answer(Model):
    """One question's answer, checked, as it is stored."""

    notes: Notes
    revision: str = ""
    """What the server calls the model that answered."""
    cost: float = 0
    seconds: float = 0


class Format(Protocol):
    """A module that speaks one kind of server's language."""

    PATH: str
    SEES_WHOLE_WINDOW: bool

    def requests_of(
        self, config: RemoteBackend, questions: Sequence[Question]
    ) -> list[Request]: ...

    def usage_of(self, reply: object) -> Usage: ...

    def answers_in(self, request: Request, reply: object) -> dict[str, Answer]:
        """By each question's key. Raises `Failure` if the reply is no answer at all."""
