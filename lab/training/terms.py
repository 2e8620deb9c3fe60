"""python -m training.terms PAIRS: rewrites the tables of how rare terms are, and which are related."""

import argparse
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

from panout_scorer.judge.terms import RAREST, RARITIES, RELATED, terms_of
from training import rivals
from training.mixture import Mixture

_EXAMPLES = 100_000
_LEAST_TOGETHER, _TIMES_CHANCE, _MOST_RELATED = 3, 4, 10
_WEAKEST, _STRONGEST = 0.04, 0.25
_AT_BEST = 0.9
"""What the most closely related term is worth, beside the term itself."""


def rarities_of(mixture: Mixture) -> dict[str, float]:
    """The logarithm of how many texts there are for each one with the term."""
    rng, counts = Random(0), Counter[str]()
    for _ in range(_EXAMPLES):
        example = mixture.example(rng)
        counts.update(terms_of(example.claim))
        counts.update(terms_of((example.passage or "").partition(": ")[2]))
    rarities = {term: round(math.log(2 * _EXAMPLES / count), 1) for term, count in counts.items()}
    return {term: rarity for term, rarity in sorted(rarities.items()) if rarity < RAREST}


def related_terms(mixture: Mixture) -> dict[str, dict[str, float]]:
    """Terms that stand in for each other: one is only in a claim, and the other only in its proof."""
    alone, together, pairs = Counter[str](), Counter[tuple[str, str]](), 0
    for claim, proof in _rewordings(mixture):
        ours, theirs = claim - proof, proof - claim
        alone.update(ours | theirs)
        together.update((min(pair), max(pair)) for pair in product(ours, theirs))
        pairs += 1
    scores = defaultdict[str, dict[str, float]](dict)
    for (first, second), count in together.items():
        by_chance = alone[first] * alone[second] / (2 * pairs)
        score = (count - 1) / math.sqrt((alone[first] + 3) * (alone[second] + 3))
        if count >= _LEAST_TOGETHER and count > _TIMES_CHANCE * by_chance and score > _WEAKEST:
            worth = round(_AT_BEST * min(1, score / _STRONGEST), 2)
            scores[first][second] = scores[second][first] = worth
    return {
        term: dict(sorted(others.items(), key=lambda each: (-each[1], each[0]))[:_MOST_RELATED])
        for term, others in sorted(scores.items())
    }


def _rewordings(mixture: Mixture) -> Iterator[tuple[frozenset[str], frozenset[str]]]:
    def words(text: str) -> frozenset[str]:
        return frozenset(term for term in terms_of(text[:300]) if not term[0].isdigit())

    for repository in mixture.repositories:
        own_words = (each for each in repository.deliveries if not each.is_copied)
        yield from dict.fromkeys(
            (words(each.claim), words(each.commit.head.text)) for each in own_words
        )
    for group in (*mixture.groups, *mixture.logs):
        for number, proof in enumerate(group.passages.get("done", ())):
            yield words(group.wordings[number % len(group.wordings)]), words(proof.text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path, help="the folder of real pairs")
    mixture = Mixture(rivals.load_repositories(parser.parse_args().pairs))
    for path, table in ((RELATED, related_terms), (RARITIES, rarities_of)):
        text = json.dumps(table(mixture), ensure_ascii=False, separators=(",", ":"))
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
