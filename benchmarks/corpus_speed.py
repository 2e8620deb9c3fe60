"""`panout verify` on a corpus, cold and cached, and the judge's time for one more record or chat.

python -m benchmarks.corpus_speed [CORPUS]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from panout.policy import ScoringPolicy
from panout.window import window_of
from panout_scorer.embedding import ModelSettings
from panout_scorer.embedding.files import MODELS, model_folder
from panout_scorer.evaluation.cases import as_corpus, load_cases
from panout_scorer.evaluation.corpus import load_corpus
from panout_scorer.judge import load_judge

CORPUS = Path(__file__).parents[2] / "shared" / "corpus" / "antd-zh"
OPEN_PREDICTIONS = 20


def time_verify(name, folder):
    command = [Path(sys.executable).with_name("panout"), "verify", folder / "predictions.csv"]
    command += ["--evidence", folder / "evidence.jsonl", "--format", "jsonl"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(map(str, command))} failed")
    print(
        f"verify, {name}: {time.perf_counter() - started:.1f} s, "
        f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, {usage.ru_maxrss / 1024:.0f} MB"
    )


def time_new_records(folder):
    corpus, policy, judge = load_corpus(folder), ScoringPolicy(), load_judge()
    predictions = corpus.predictions[:OPEN_PREDICTIONS]
    window = window_of(predictions[-1], policy.time_zone)
    model = next(record for record in corpus.evidence if record.event_time in window)
    evidence, seconds = list(corpus.evidence), []
    for number in range(21):
        fields = {"source_id": f"new-{number}", "text": f"fix: tooltip {number} overlaps the menu"}
        evidence.append(type(model).model_validate(model.model_dump() | fields))
        started = time.perf_counter()
        judge.read(predictions, evidence, policy)
        seconds.append(time.perf_counter() - started)
    median = statistics.median(seconds[1:])
    print(f"one new record, {OPEN_PREDICTIONS} predictions read again: {median * 1000:.0f} ms")


def time_messages():
    """Small projects of chat and tasks, where every likely record goes to the examiner."""
    cases = load_cases("calibration")
    corpus, judge = as_corpus("calibration", cases), load_judge()
    judge.read(corpus.predictions[:5], corpus.evidence, ScoringPolicy())
    started = time.perf_counter()
    judge.read(corpus.predictions[5:], corpus.evidence, ScoringPolicy())
    rate = (len(cases) - 5) / (time.perf_counter() - started)
    print(f"predictions with a few messages or tasks each, cold: {rate:.0f} a second")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="?", type=Path, default=CORPUS)
    folder = parser.parse_args().corpus
    with tempfile.TemporaryDirectory() as cache:
        folders = [model_folder(spec, ModelSettings()) for spec in MODELS]
        os.environ["PANOUT_MODEL_DIR"] = str(folders[0])
        os.environ["PANOUT_CACHE_DIR"] = cache
        time_verify("cold", folder)
        time_verify("cached", folder)
        time_new_records(folder)
        time_messages()


if __name__ == "__main__":
    main()
