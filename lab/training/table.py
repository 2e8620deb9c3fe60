"""python -m training.table SHARED: prints the local reader's accuracy, with whole teams held out."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from panout_lab.accuracy import Judged, figures_of
from panout_scorer.local import load_judge
from training.study import held_out_rows, study

# What a trial reader of 19 features over sentence vectors reached on the same folds.
_TRIAL = {
    "reports": "78% on 80%; 90% on 30%; AUC 0.83",
    "chat": "80% on 80%; 88% on 30%; AUC 0.80",
    "tasks": "81% on 80%; 89% on 60%; AUC 0.88",
}
HEADER = (
    "| Evidence | Cases | Right | Decided | False hits | Error of the estimated hit rate "
    "| Error over decided cases | Right on its surest 80% | AUC | The trial |\n" + "|---" * 10 + "|"
)


def ranking(cases: Sequence[Judged]) -> tuple[float, float]:
    """As the trial was measured: right on the surest four fifths, and the area under the ROC curve."""
    chances = [(each.judgement.hit_probability or 0, each) for each in cases]
    surest = sorted(chances, key=lambda pair: -abs(pair[0] - 0.5))[: round(0.8 * len(cases))]
    right = sum(
        each.answer.verdict == ("hit" if chance > 0.5 else "miss") for chance, each in surest
    )
    hits, others = (
        [chance for chance, each in chances if each.came_true is truth] for truth in (True, False)
    )
    wins = sum((hit > other) + (hit == other) / 2 for hit in hits for other in others)
    return right / len(surest), wins / (len(hits) * len(others))


def line(name: str, cases: Sequence[Judged]) -> str:
    found, (surest, area) = figures_of(cases), ranking(cases)
    return (
        f"| {name} | {found.cases} | {found.right:.1%} | {found.decided:.1%} | {found.false_hits:.1%} "
        f"| {100 * found.estimate_error:+.1f} | {100 * found.decided_error:+.1f} | {surest:.0%} | {area:.3f} "
        f"| {_TRIAL.get(name, '')} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "shared", type=Path, help="the folder that holds forecasts, corpus and pairs"
    )
    rows = held_out_rows(study(load_judge(), parser.parse_args().shared))
    print(HEADER, *(line(name, cases) for name, cases in rows.items()), sep="\n")
    counts = [each for each in rows["scenarios"] if each.answer.kind == "count"]
    decided = [each for each in counts if each.is_decided]
    right = sum(each.is_right for each in decided)
    print(
        f"\nOf the scenarios' {len(counts)} counts, {len(decided)} are decided and {right} are right."
    )


if __name__ == "__main__":
    main()
