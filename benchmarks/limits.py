"""The time and memory that refusing an oversized upload takes: `python -m benchmarks.limits`."""

import json
import multiprocessing
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import xlsxwriter

from panout.errors import TooLarge
from panout.intake import ReadOptions, format_of, read_predictions
from panout.limits import MAX_ROWS_PER_REQUEST

HEADER = ["id", "signal type", "deadline", "risk", "notes"]
ROW = ["p", "any", "2026-03-13", "low", "x"]
TOO_MANY = MAX_ROWS_PER_REQUEST + 1


def write_files(folder):
    def workbook(name, rows):
        with xlsxwriter.Workbook(folder / name) as book:
            sheet = book.add_worksheet()
            for number, column, cells in [(0, 0, HEADER), *rows]:
                sheet.write_row(number, column, cells)

    long_text = "x" * 32_000
    workbook("shared strings.xlsx", [(n, 4, [long_text]) for n in range(1, 20_001)])
    workbook("far cell.xlsx", [(1_048_575, 27, [1])])
    workbook("many rows.xlsx", [(n + 1, 0, ROW) for n in range(TOO_MANY)])
    header = ",".join(HEADER) + "\n"
    (folder / "bad rows.csv").write_text(header + "x\n" * TOO_MANY)
    (folder / "good rows.csv").write_text(header + (",".join(ROW) + "\n") * TOO_MANY)
    (folder / "commas.csv").write_text(header + "," * 60_000_000)
    (folder / "blank lines.csv").write_text(header + "\n" * 60_000_000)
    (folder / "empty objects.json").write_text("[" + "{}," * 20_000_000 + "{}]")
    rows = [dict(zip(HEADER, ROW, strict=True))] * TOO_MANY
    (folder / "many rows.json").write_text(json.dumps(rows))


def refuse(path):
    began, options = time.process_time(), ReadOptions(max_rows=MAX_ROWS_PER_REQUEST)
    try:
        read_predictions(path.read_bytes(), format_of(path.name), options)
    except TooLarge:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
        return f"{path.name}: refused in {time.process_time() - began:.2f} s, peak {peak} MB"
    return f"{path.name}: NOT REFUSED"


if __name__ == "__main__":
    # A fresh process for each, so that its peak is its own.
    fresh = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, fresh, max_tasks_per_child=1) as pool,
    ):
        pool.submit(write_files, Path(folder)).result()
        print(*pool.map(refuse, sorted(Path(folder).iterdir())), sep="\n")
