"""The output formats of `panout verify`."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from rich.text import Text

from panout.evidence import Evidence, distinct
from panout.i18n import Language
from panout.policy import Policy
from panout.result import Result
from panout.rules.status import SETTLED, coverage_of, headline_of
from panout.stats.estimates import Estimate
from panout_cli import file_report
from panout_cli.terminal import complain, console, plain, table, waiting_line, write_out
from panout_console import report as one_page
from panout_console.export import csv_lines
from panout_scorer import Verified

_STYLES = {"hit": "green", "partial": "yellow", "miss": "red", "review": "magenta"}


def write(
    format: str,
    verified: Sequence[Verified],
    records: Sequence[Evidence],
    policy: Policy,
    as_of: datetime,
    output: Path | None = None,
    language: Language | None = None,
) -> None:
    results, zone = [each.result for each in verified], policy.scoring.time_zone
    if format == "jsonl":
        write_out("".join(f"{result.model_dump_json()}\n" for result in results), output)
        return
    if format == "csv":
        write_out("".join(csv_lines(results, zone)), output)
        return
    by_id = {record.evidence_id: record for record in distinct(records)}
    if format == "table":
        _print_table(results)
        _print_summary(verified, policy)
        report = file_report.report_from(verified, by_id, zone, as_of, language or "en")
        console().print(plain(one_page.answer(report, zone)))
        return
    report = file_report.report_from(verified, by_id, zone, as_of, language)
    cases = [file_report.timeline_of(each, by_id, zone) for each in verified]
    write_out(one_page.page(report, zone, cases), output)
    if output:
        console().print(plain(one_page.summary(report, zone)), soft_wrap=True)
        complain("note", f"the page is {output.resolve().as_uri()}")


def _label(result: Result) -> str:
    return "review" if result.verdict == "needs_human_review" else result.status


def _print_table(results: Sequence[Result]) -> None:
    grid = table("Verdict", "Score", "Project", "Due", "Prediction and grounds")
    for column in (0, 1, 3):
        grid.columns[column].no_wrap = True
    grid.columns[1].justify = "right"
    grid.columns[2].max_width = 14
    for result in results:
        outcome = f"\n{result.outcome}"
        if result.proposed_verdict in SETTLED:
            outcome += f"\nproposed: {result.proposed_verdict}"
        claim = plain(result.prediction_text or result.prediction_id)
        if owner := result.owner_name or result.owner_profile_id:
            claim.append(plain(f" ({owner})", "cyan"))
        if result.explanation:
            claim.append(plain(f"\n{result.explanation}", "dim"))
        for link in () if result.count else result.links[:2]:
            claim.append(plain(f"\n↳ {link.source_id[:12]} {link.match_reason}", "dim"))
        grid.add_row(
            Text.assemble(
                (_label(result), f"bold {_STYLES.get(_label(result), '')}"), (outcome, "dim")
            ),
            plain(result.hit_score),
            plain(result.project_name or result.project_id),
            plain(result.expected_by),
            claim,
        )
    console().print(grid)


def percent(estimate: Estimate) -> str:
    if estimate.value is None or estimate.interval is None:
        return "unknown"
    low, high = estimate.interval
    return f"{estimate.value:.0%} of {estimate.count} (95% interval {low:.0%}–{high:.0%})"


def _print_summary(verified: Sequence[Verified], policy: Policy) -> None:
    labels = Counter(_label(each.result) for each in verified)
    due = [each.judgement for each in verified if each.is_due]
    figures = headline_of(due)
    counts = [
        f"{len(verified)} predictions",
        *(f"{n} {label}" for label, n in labels.most_common()),
    ]
    out = console()
    out.print()
    out.print(", ".join(counts))
    if figures.waiting and figures.hit_rate_range:
        out.print(f"Estimated hit rate: {percent(figures.estimated_hit_rate)}")
        out.print(waiting_line(figures.waiting, *figures.hit_rate_range))
        out.print(f"Hit rate of those decided: {percent(figures.hit_rate)}")
    else:
        out.print(f"Hit rate: {percent(figures.hit_rate)}")
    out.print(f"Evidence coverage: {percent(coverage_of(due))}")
    out.print(f"Time zone: {policy.scoring.time_zone}")
