"""Real claims, each with the commit that delivered it among that repository's other commits."""

import gzip
import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random

from panout_scorer.judge.passages import Passage, commit_passages
from panout_scorer.judge.terms import share_found, terms_of

HELD_OUT = (
    "DouyinFE+semi-design",
    "pydata+xarray",
    "tasks-ChrisEdwards+abacus",
    "tasks-bobisme+maw",
    "tikv+pd",
)
"""The models never learn from these repositories, so that the calibration can."""

_SAME_WORK = 0.85


@dataclass(frozen=True)
class Commit:
    at: int
    text: str
    numbers: frozenset[str]

    @property
    def head(self) -> Passage:
        return commit_passages(self.text)[0]

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms_of(self.text.partition("\n")[0])

    def passage_for(self, claim: str) -> Passage:
        """The one that retrieval would pick."""
        wanted = terms_of(claim)
        return max(
            commit_passages(self.text),
            key=lambda each: share_found(
                wanted, terms_of(" ".join((each.text, each.detail, *each.headings)))
            ),
        )

    def is_same_work(self, other: "Commit") -> bool:
        ours, theirs = self.terms, other.terms
        alike = min(share_found(ours, theirs), share_found(theirs, ours))
        return bool(self.numbers & other.numbers) or alike > _SAME_WORK or self == other


@dataclass
class Delivery:
    claim: str
    commit: Commit
    is_copied: bool
    rivals: list[Commit] = field(default_factory=list)
    """The commits of that month that look most like the proof and are not, likeliest first."""

    def rival(self, rng: Random) -> Commit:
        return self.rivals[min(int(rng.expovariate(0.3)), len(self.rivals) - 1)]


@dataclass(frozen=True)
class Repository:
    name: str
    commits: list[Commit]
    deliveries: list[Delivery]
    """In order of time, as are the commits."""

    @property
    def weight(self) -> float:
        """Tasks written before the work are scarce, and are the most like forecasts."""
        own_words = sum(not each.is_copied for each in self.deliveries)
        return float(own_words**0.7 * (4 if self.name.startswith("tasks-") else 1))


def load_repository(path: Path) -> Repository:
    data = json.loads(gzip.decompress(path.read_bytes()))
    commits = {
        each["id"]: Commit(each["at"], each["text"], frozenset(map(str, each["numbers"])))
        for each in data["commits"]
    }
    deliveries = [
        Delivery(each["claim"], commits[each["commit"]], each["copied"]) for each in data["pairs"]
    ]
    return Repository(
        path.name.removesuffix(".json.gz"),
        sorted(commits.values(), key=lambda commit: commit.at),
        sorted(deliveries, key=lambda delivery: delivery.commit.at),
    )


def some_delivery(rng: Random, repository: Repository) -> Delivery:
    """A claim that copies its commit teaches little, so those are seldom drawn."""
    while (delivery := rng.choice(repository.deliveries)).is_copied and rng.random() > 0.15:
        pass
    return delivery
