"""All that the models learn from, and how often each kind of example is drawn."""

from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

from panout.text.reasons import language_of
from panout_scorer.judge.passages import Form
from panout_scorer.judge.text import width
from training import claims, pairs, written
from training.examples import Example, pair
from training.frames import framed
from training.real import Delivery, Repository, some_delivery

_WITH_A_REASON = 0.3
_SHARES = {
    "commit": 190,
    "retold": 130,
    "written": 210,
    "logs": 70,
    "suite": 40,
    "amount": 20,
    "tagged claim": 110,
    "count claim": 90,
    "work claim": 110,
    "written claim": 30,
}


@dataclass
class Mixture:
    repositories: list[Repository]
    groups: list[written.Group] = field(default_factory=partial(written.load_pairs, held_out=False))
    logs: list[written.Group] = field(default_factory=written.load_logs)
    suite: list[written.Group] = field(default_factory=written.load_suite_cases)
    tagged: list[claims.Tagged] = field(default_factory=claims.load_claims)
    suite_claims: list[Example] = field(default_factory=claims.load_suite_claims)

    def __post_init__(self) -> None:
        self._weights = [each.weight for each in self.repositories]

    def repository(self, rng: Random) -> Repository:
        return rng.choices(self.repositories, self._weights)[0]

    def delivery(self, rng: Random) -> Delivery:
        return some_delivery(rng, self.repository(rng))

    def work(self, rng: Random) -> pairs.Work:
        found = pairs.written_work(rng, rng.choice(self.groups)) if rng.random() < 0.6 else None
        return found or pairs.real_work(rng, self.delivery(rng))

    def example(self, rng: Random) -> Example:
        """A reviewer often gives a reason, which names other work and says how that stands."""
        example = self._plain_example(rng)
        if rng.random() > _WITH_A_REASON:
            return example
        group = rng.choice(self.groups)
        facts = [
            each
            for found in group.passages.values()
            for each in found
            if each.form is Form.MESSAGE
            and width(each.text) < 55
            and language_of(each.text) == language_of(example.claim)
        ]
        if not facts:
            return example
        fact = rng.choice(facts)
        claim = framed(rng, "claim because", example.claim, fact.text)
        shift = claim.find(example.claim.rstrip(".。")[1:]) - 1
        if example.passage and rng.random() < 0.12:
            return pair(claim, fact, "unrelated")
        tags = tuple((tag, (start + shift, end + shift)) for tag, (start, end) in example.tags)
        return replace(example, claim=claim, tags=tags) if shift >= 0 else example

    def _plain_example(self, rng: Random) -> Example:
        match kind := pairs.weighted(rng, _SHARES):
            case "commit":
                return pairs.commit_example(rng, self.delivery(rng))
            case "retold":
                return pairs.retold_example(rng, self.work(rng), self.work(rng))
            case "written" | "logs" | "suite":
                groups = {"written": self.groups, "logs": self.logs, "suite": self.suite}[kind]
                return pairs.written_example(rng, rng.choice(groups), rng.choice(groups))
            case "amount":
                return pairs.amount_example(rng)
            case "tagged claim":
                return claims.tagged_example(rng, *rng.choice(self.tagged))
            case "count claim":
                return claims.count_example(rng)
            case "work claim":
                return claims.work_example(rng, self.work(rng), self.work(rng))
        if rng.random() < 0.5:
            return rng.choice(self.suite_claims)
        wording = rng.choice(rng.choice(self.groups).wordings)
        return Example(wording, None, {"kind": "event reply amount continue", "polarity": "will"})
