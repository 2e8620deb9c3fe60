"""Compares the git source with `git log` for the same fields: `python -m benchmarks.git_source`."""

import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from datetime import UTC, datetime
from pathlib import Path

from panout.text.masking import mask
from panout_evidence.sources.base import Context
from panout_evidence.sources.git import GitSource

COMMITS = int(sys.argv[1]) if sys.argv[1:] else 100_000
MOST_TIMES_GIT_LOG = 3
MOST_MEMORY_GROWTH = 1.5
ROUNDS = 3
SUBJECTS = (
    "fix: keep the cart after sign-in",
    "feat: 結帳頁支援 LINE Pay",
    "docs: explain refunds",
)
GIT_LOG = ("git", "log", "--format=%H %ct %P%n%aE%n%aN%n%B", "--patch", "--unified=0", "main")


def add_commits(folder, first, count):
    """Each changes one to three of 1,000 files, and a third have a body with a link."""
    chance, stream = random.Random(first), []
    for number in range(first, first + count):
        body = f"\n\nPeople asked for it.\nSee https://example.com/issues/{number}"
        message = f"{chance.choice(SUBJECTS)} (#{number}){body * (number % 3 == 0)}"
        stream.append(
            f"commit refs/heads/main\ncommitter A <a@example.com> {1_600_000_000 + number * 600} "
            f"+0000\ndata {len(message.encode())}\n{message}\n"
        )
        if number == first and first:
            stream.append("from refs/heads/main^0\n")
        for file in chance.sample(range(1000), chance.randint(1, 3)):
            path = f"src/part{file // 100}/module{file // 10}/file{file}.py"
            stream.append(f"M 644 inline {path}\ndata {len(str(number))}\n{number}\n")
    script = "".join(stream).encode()
    subprocess.run(["git", "fast-import", "--quiet"], cwd=folder, input=script, check=True)


def read(folder, cursor):
    source, count = GitSource(name="git", repository=str(folder), project="p"), 0
    for batch in source.read(cursor, Context(datetime.now(UTC))):
        count += len(batch.records)
    return count, batch.cursor


def timed(work):
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def peak_bytes(folder):
    tracemalloc.start()
    read(folder, {})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def measure(folder):
    subprocess.run(["git", "init", "-q", "--bare", "-b", "main", folder], check=True)
    add_commits(folder, 0, COMMITS // 10)
    mask("x" * 40)  # Loads the masking rules, which is no part of either peak.
    small_peak = peak_bytes(folder)
    add_commits(folder, COMMITS // 10, COMMITS - COMMITS // 10)
    large_peak = peak_bytes(folder)

    def git_log():
        subprocess.run(GIT_LOG, cwd=folder, stdout=subprocess.DEVNULL, check=True)

    bare, ours = [], []
    for _ in range(ROUNDS):
        bare.append(timed(git_log)[0])
        seconds, (count, cursor) = timed(lambda: read(folder, {}))
        ours.append(seconds)
    add_commits(folder, COMMITS, 10)
    again, (new, _) = timed(lambda: read(folder, cursor))

    ratio = min(ours) / min(bare)
    print(f"{count:,} commits: {min(ours):.2f} s, git log {min(bare):.2f} s, {ratio:.2f}×")
    print(
        f"peak Python heap: {small_peak / 1e6:.1f} MB at a tenth, {large_peak / 1e6:.1f} MB in all"
    )
    print(f"second read: {new} new commits in {again:.3f} s")
    is_flat = large_peak <= MOST_MEMORY_GROWTH * small_peak
    return ratio <= MOST_TIMES_GIT_LOG and is_flat and (count, new) == (COMMITS, 10)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if measure(Path(scratch)) else "A target was missed.")
