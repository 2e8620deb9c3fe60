"""How many of real teams' listed plans the rules find: `python -m benchmarks.extraction FOLDER`.

A plan counts as listed when its words stand in a list item or a table cell of the report before
it. The labels leave out unclear plans, so "taken" is an upper bound on what was taken wrongly.
"""

import csv
import json
import re
import sys
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

from panout.extraction.documents import WrittenReview, split
from panout.extraction.predictions import Extractor
from panout.intake import ReadOptions
from panout.intake.spelling import fold

DEVELOPED_ON = ("cofacts-zh", "rentea-zh", "errordetecting-zh", "hydra-en", "fossology-gsoc-en")
HELD_OUT = ("0archive-zh", "phylab-zh", "js-ipfs-en", "ipfs-cluster-en", "capstone-site-en")
_LISTED = re.compile(r"[\s>]*(?:[-*+•|]|\d+[.)、])")


def taken_from(text: str, written_at: str) -> list[str]:
    review = WrittenReview(text=text, project_id="team", predicted_at=written_at)
    (document,) = split(review, ReadOptions())
    items = Extractor(document, ReadOptions()).extract().parsed.items
    return [fold(each.prediction_text or "") for each in items]


def is_among(plan: str, taken: list[str]) -> bool:
    """The labels shorten some plans and join others, so either may hold most of the other."""
    return any(
        (plan in each and 4 * len(plan) >= len(each))
        or (each in plan and 2 * len(each) >= len(plan))
        for each in taken
    )


def measure(team: Path) -> tuple[Counter[str], list[str]]:
    """The counts, and the listed plans that were not found."""
    records = map(json.loads, (team / "evidence.jsonl").read_text("utf-8").splitlines())
    reports = [each for each in records if each["source_type"] == "person_reflection"]
    counts, lost, taken = Counter[str](), [], {}
    for row in csv.DictReader((team / "predictions.csv").read_text("utf-8").splitlines(True)):
        plan, made = fold(row["prediction_text"]), datetime.fromisoformat(row["predicted_at"])
        holding = [
            each
            for each in reports
            if each["project_id"] == row["project_id"]
            and timedelta() <= made - datetime.fromisoformat(each["event_time"]) < timedelta(days=1)
            and any(_LISTED.match(it) and plan[:30] in fold(it) for it in each["text"].split("\n"))
        ]
        counts["plans"] += 1
        for each in holding:
            if each["source_id"] not in taken:
                taken[each["source_id"]] = taken_from(each["text"], each["event_time"])
        if holding:
            is_found = any(is_among(plan, taken[each["source_id"]]) for each in holding)
            counts.update(listed=1, found=is_found)
            lost += [] if is_found else [row["prediction_text"]]
    counts["taken"] = sum(map(len, taken.values()))
    return counts, lost


def main(folder: Path) -> None:
    for title, teams in (("Developed on", DEVELOPED_ON), ("Held out", HELD_OUT)):
        rows = {team: measure(folder / team)[0] for team in teams}
        for name, counts in {**rows, title: sum(rows.values(), Counter())}.items():
            print(
                f"{name:20} {counts['found']:4} of {counts['listed']:4} listed plans found "
                f"({counts['found'] / counts['listed']:.1%}); {counts['plans']} labelled, {counts['taken']} taken"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
