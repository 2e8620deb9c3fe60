"""What `panout eval` and `panout lab` share."""

import asyncio
from collections.abc import Sequence

from panout.policy import Policy
from panout.process.runtime import system_clock
from panout_cli.terminal import console, plain, print_table, progress
from panout_lab.datasets import Dataset
from panout_lab.rendering import sections_of
from panout_lab.report import Report
from panout_lab.runs import Run, run_backends
from panout_scorer import BackendRunner, load_judge


def ask(policy: Policy, dataset: Dataset, backends: Sequence[str], repeats: int) -> Run:
    runner = BackendRunner(load_judge(), policy)
    with progress("Reading") as advance:
        return asyncio.run(
            run_backends(runner, dataset, backends, repeats, system_clock(), advance)
        )


def show(report: Report) -> None:
    for section in sections_of(report):
        summary = section.tables[0]
        console().print(plain(f"\n{section.title}. {summary.title}", "bold"))
        if summary.rows:
            print_table(summary.headers, summary.rows)
