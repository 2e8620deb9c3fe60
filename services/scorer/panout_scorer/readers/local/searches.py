"""Which of the retrieved passages the cross-encoder reads, since it has time for only a few."""

from dataclasses import dataclass, field, replace

from panout.rules.window import Window
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.mentions import Case, Subject
from panout_scorer.judge.passages import Form, Passage, is_terse
from panout_scorer.judge.retrieval import Candidate, Index, Query
from panout_scorer.judge.standing import settles
from panout_scorer.judge.terms import terms_of

_RETRIEVED = 12
_MOST_READ, _MOST_COMMITS, _MOST_OTHER_SOURCES, _MOST_FOLLOWED = 6, 4, 2, 2
# How far behind the best a passage may score and still be read.
_REACH, _COMMIT_REACH = 0.25, 0.1
_LIKELY = 0.5

Chances = dict[str, float]


@dataclass
class Search:
    """One subject of one claim, the candidates for it, and what has been read of them."""

    case: Case
    claim: Claim
    subject: Subject
    text: str
    query: Query
    index: Index
    read: dict[int, tuple[Candidate, Chances]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        window, reach = self.case.window, self.case.reach
        self.inside = self.index.search(self.query, window, _RETRIEVED)
        self.before = self.index.search(self.query, Window(reach.opens, window.opens), 2)
        self.after = self.index.search(self.query, Window(window.closes, reach.closes), 4)

    def first_round(self) -> list[Candidate]:
        settling = [each for each in self.inside if settles(self.case, each.record)]
        others = [each for each in self.inside if not settles(self.case, each.record)]
        undated = [each for each in self.after if each.record.straddles(self.case.window)]
        most = _MOST_READ if self.subject == "whole" else _MOST_READ // 2
        return [*_likeliest(settling)[:most], *_likeliest(others)[:_MOST_OTHER_SOURCES], *undated]

    def second_round(self) -> list[Candidate]:
        """What follows the passages that are about it and, if none shows it done, other times."""
        related = [
            (chances["done"], each)
            for each, chances in self.read.values()
            if chances["unrelated"] < _LIKELY
        ]
        related.sort(key=lambda pair: (-pair[0], pair[1].place))
        followed = [each for _, each in related[:_MOST_FOLLOWED]] + [
            each for _, each in related[-1:]
        ]
        wanted = [reply for each in followed for reply in self.index.following(each)]
        if related and related[0][0] >= _LIKELY:
            # What undoes a piece of work is often worded too unlike it to be among the first.
            wanted += [
                each
                for each in self.inside[:_MOST_COMMITS]
                if each.place > related[0][1].place and each.overlap > 0.3
            ]
        else:
            least = self.inside[0].score if self.inside else 0
            wanted += [each for each in self.before[:1] + self.after[:1] if each.score > least]
        return list({each.place: each for each in wanted if each.place not in self.read}.values())

    def forget_strays(self) -> None:
        """A message that follows a candidate has that one's score, so it must be about it too."""
        retrieved = {each.place for each in (*self.inside, *self.before, *self.after)}
        for place in self.read.keys() - retrieved:
            candidate, chances = self.read[place]
            text = candidate.passage.text
            has_own_subject = not is_terse(text) and not self.query.wanted.terms & terms_of(text)
            if chances["unrelated"] > _LIKELY or (has_own_subject and chances["denied"] > _LIKELY):
                del self.read[place]

    def shown(self, candidate: Candidate) -> Passage:
        """With its author, when the claim is about that person."""
        record, owner = candidate.record, self.case.prediction.owner_profile_id
        person = self.case.text[slice(*self.claim.person)] if self.claim.person else ""
        names = [
            each
            for each in (record.author, record.profile_id)
            if each and each.lower() in self.text.lower()
        ]
        author = person if owner and record.profile_id == owner else next(iter(names), "")
        return (
            replace(candidate.passage, author=author)
            if candidate.passage.form is Form.MESSAGE
            else candidate.passage
        )


def _likeliest(ranked: list[Candidate]) -> list[Candidate]:
    commits = [each for each in ranked if each.passage.form is Form.COMMIT]
    kept = {
        each.place
        for each in commits[:_MOST_COMMITS]
        if each.score > commits[0].score - _COMMIT_REACH
    }
    return [
        each
        for each in ranked
        if (
            each.place in kept
            if each.passage.form is Form.COMMIT
            else each.score > ranked[0].score - _REACH
        )
    ]
