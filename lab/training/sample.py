"""python -m training.sample SHARED FOLDER [RESULTS]: measures `panout verify` with any reader.

It writes ledger.jsonl and evidence.jsonl: the scenarios, and a fixed sample of the real forecasts.
Given RESULTS, which `panout verify --format jsonl` printed for them, it prints their accuracy.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from panout.fields import digest
from panout.judgement import Judgement
from panout.prediction import Prediction
from panout.result import Result
from panout_lab.accuracy import Judged
from panout_lab.corpus import Answer, Corpus, load_corpora
from panout_lab.scenarios import load_scenarios
from training.study import row_of
from training.table import HEADER, line

_ONE_IN = {"reports": 4, "chat": 2, "tasks": 3, "scenarios": 1}


def sampled(shared: Path) -> Iterator[tuple[str, Corpus, Prediction, Answer]]:
    """Predictions that were made together are drawn together, as they would be asked about."""
    teams = [(row_of(each), each) for each in load_corpora(shared / "forecasts")]
    for row, team in [*teams, *(("scenarios", each) for each in load_scenarios())]:
        for prediction, answer in zip(team.predictions, team.answers, strict=True):
            if row and int(digest(team.name, prediction.predicted_at), 16) % _ONE_IN[row] == 0:
                yield row, team, prediction, answer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("results", type=Path, nargs="?")
    options = parser.parse_args()
    cases = list(sampled(options.shared))
    if options.results is None:
        teams = {team.name: team for _, team, _, _ in cases}
        ledger = [
            prediction.model_dump_json(exclude_defaults=True) for _, _, prediction, _ in cases
        ]
        records = [
            each.model_dump_json(exclude_defaults=True)
            for team in teams.values()
            for each in team.evidence
        ]
        options.folder.mkdir(parents=True, exist_ok=True)
        (options.folder / "ledger.jsonl").write_text("\n".join(ledger), "utf-8")
        (options.folder / "evidence.jsonl").write_text("\n".join(records), "utf-8")
        return
    results = map(Result.model_validate_json, options.results.read_bytes().splitlines())
    judgements = {each.prediction_id: Judgement(**dict(each), observed=True) for each in results}
    rows = defaultdict[str, list[Judged]](list)
    for row, _, prediction, answer in cases:
        rows[row].append(Judged(answer, judgements[prediction.prediction_id]))
    rows["all"] = [each for judged in rows.values() for each in judged]
    print(HEADER, *(line(name, judged) for name, judged in rows.items()), sep="\n")


if __name__ == "__main__":
    main()
