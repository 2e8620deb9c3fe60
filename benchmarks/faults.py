"""The long fault run."""

import argparse
import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

from panout_scorer.local import load_judge
from tests.faults.harness import restore_under_load, run


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=200, help="how many faults")
    parser.add_argument("seed", type=int, nargs="?", default=8)
    arguments = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="panout-faults-"))
    violations, tally = asyncio.run(run(folder, load_judge(), **vars(arguments)))
    (folder / "restore").mkdir()
    violations += asyncio.run(
        restore_under_load(folder / "restore", load_judge(), seed=arguments.seed)
    )
    print(f"{tally}: {len(violations)} violations", *violations, sep="\n")
    if violations:
        sys.exit(f"The logs are in {folder}")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
