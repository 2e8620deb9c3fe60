"""`panout verify`, cold and cached: on a whole corpus, and on 50 predictions against 500 records.

python -m benchmarks.judge_speed [CORPUS]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from panout_lab.corpus import load_corpus
from panout_scorer.models.files import MODELS, model_folder
from panout_scorer.models.settings import ModelSettings

CORPUS = Path(__file__).parents[2] / "shared" / "corpus" / "antd-zh"


def seconds_of(name, ledger, evidence):
    command = [Path(sys.executable).with_name("panout"), "verify", ledger]
    command += ["--evidence", evidence, "--format", "jsonl"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(map(str, command))} failed")
    seconds, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    print(f"{name}: {seconds:.1f} s, {cpu:.1f} s of CPU, {usage.ru_maxrss / 1024:.0f} MB")
    return seconds


def measure(name, ledger, evidence):
    with tempfile.TemporaryDirectory() as cache:
        os.environ["PANOUT_CACHE_DIR"] = cache
        cold, cached = (
            seconds_of(f"{name}, {run}", ledger, evidence) for run in ("cold", "cached")
        )
    print(f"{name}: the cache makes it {cold / cached:.1f} times as fast")


def write_week(corpus, folder):
    """The first 50 predictions and 500 records, moved into one week."""
    first = min(corpus.predictions, key=lambda each: each.predicted_at)
    window = {"predicted_at": first.predicted_at, "expected_by": first.expected_by}
    predictions = sorted(corpus.predictions, key=lambda each: each.predicted_at)[:50]
    records = [each for each in corpus.evidence if each.event_time > first.predicted_at][:500]
    files = {
        "ledger.jsonl": [each.model_copy(update=window) for each in predictions],
        "evidence.jsonl": [each.moved(records[0].event_time) for each in records],
    }
    for name, rows in files.items():
        (folder / name).write_text(
            "\n".join(row.model_dump_json(exclude_defaults=True) for row in rows), "utf-8"
        )
    return [folder / name for name in files]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, default=CORPUS)
    folder = parser.parse_args().corpus
    folders = [model_folder(spec, ModelSettings()) for spec in MODELS]
    os.environ["PANOUT_MODEL_DIR"] = str(folders[0])
    with tempfile.TemporaryDirectory() as week:
        measure("a week", *write_week(load_corpus(folder), Path(week)))
    measure(folder.name, folder / "predictions.csv", folder / "evidence.jsonl")


if __name__ == "__main__":
    main()
