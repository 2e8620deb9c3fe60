"""How a claim and a record are worded for the examiner, in training as in use."""

from functools import lru_cache

from panout.evidence import SourceType
from panout_scorer.embedding.examiner import Pair
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.documents import Document, Statement
from panout_scorer.judge.marks import marks_of
from panout_scorer.judge.passages import Passage

SOURCE_NAMES = {
    SourceType.GITHUB_COMMIT: "commit",
    SourceType.PERSON_REFLECTION: "chat",
    SourceType.ACTION_ITEM: "task",
    SourceType.DELIVERABLE: "file",
    SourceType.SIGNAL: "signal",
}
_BEFORE, _AFTER = 60, 100
_SHORT_BODY = 120


# A prediction is read again against the same records whenever its project has news.
@lru_cache(maxsize=10_000)
def pair_of(wording: str, source: SourceType, *said: str) -> Pair:
    """`said` is a record's exhibit, after that of any message that it answers."""
    label, text = f"{SOURCE_NAMES[source]}: ", " >> ".join(said)
    marks = marks_of(wording, text), bytes(len(label)) + marks_of(text, wording)
    return Pair(wording, label + text, *marks)


def wording_of(claim: Claim, topic: Passage) -> str:
    """The prediction as written, unless the rules see to a person or a part."""
    is_plain = not claim.person or claim.act
    return claim.wording if is_plain and topic is claim.topic else topic.text


def exhibit_of(document: Document, statement: Statement) -> str:
    """A statement with the words round it, or a title with its short body or its matching line."""
    if document.is_prose:
        start, end = statement.quote
        is_short = len(document.folded) <= _BEFORE + _AFTER
        around = document.folded[max(start - _BEFORE, 0) : end + _AFTER]
        return " ".join((document.folded if is_short else around).split())
    title, *body = document.statements
    if len(body) > 1 or sum(len(line.passage.text) for line in body) > _SHORT_BODY:
        body = [] if statement is title else [statement]
    return " ¶ ".join(line.passage.text for line in (title, *body))
