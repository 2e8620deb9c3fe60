"""python -m training.refit SHARED: rewrites the local reader's calibration."""

import argparse
from pathlib import Path

from panout_scorer.local import load_judge
from panout_scorer.readers.local.calibration import PATH
from training.study import fitted, study


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "shared", type=Path, help="the folder that holds forecasts, corpus and pairs"
    )
    calibration = fitted(study(load_judge(), parser.parse_args().shared))
    PATH.write_text(f"{calibration.model_dump_json(indent=1)}\n")
    print(f"Wrote {PATH}")


if __name__ == "__main__":
    main()
