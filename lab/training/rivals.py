"""Finds the commits that a claim's proof is most easily mistaken for."""

from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from panout_scorer.judge.terms import terms_of
from training.real import HELD_OUT, Repository, load_repository

_MONTH = 30 * 86_400
_RIVALS = 10


def load_repositories(folder: Path) -> list[Repository]:
    """All that the models may learn from."""
    paths = [
        path for path in sorted(folder.glob("*.json.gz")) if not path.name.startswith(HELD_OUT)
    ]
    return [with_rivals(load_repository(path)) for path in paths]


def with_rivals(repository: Repository) -> Repository:
    """Gives each delivery the commits of its month that share most terms with its claim."""
    vectoriser = TfidfVectorizer(analyzer=terms_of)
    subjects = vectoriser.fit_transform(each.text.partition("\n")[0] for each in repository.commits)
    claims = vectoriser.transform(each.claim for each in repository.deliveries)
    times = np.array([commit.at for commit in repository.commits])
    for delivery, scores in zip(
        repository.deliveries, (claims @ subjects.T).toarray(), strict=True
    ):
        is_far = abs(times - delivery.commit.at) > _MONTH
        others = (repository.commits[place] for place in np.argsort(is_far - scores)[:_RIVALS])
        delivery.rivals = [other for other in others if not delivery.commit.is_same_work(other)]
    kept = [each for each in repository.deliveries if each.rivals]
    return Repository(repository.name, repository.commits, kept)
