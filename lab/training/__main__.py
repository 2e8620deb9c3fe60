"""python -m training PAIRS: tunes the cross-encoder further, from the adapter that ships."""

import argparse
from pathlib import Path

from tokenizers import Tokenizer

from panout_scorer.models.files import ADAPTER, GRANITE, MMARCO, TOKENIZER, model_folder
from panout_scorer.models.settings import ModelSettings
from panout_scorer.models.vocabulary import Vocabulary
from training import cross_encoder, network, rivals
from training.mixture import Mixture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path, help="the folder of real pairs")
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="a new seed draws new examples")
    parser.add_argument("--afresh", action="store_true", help="start from the published model")
    parser.add_argument("--out", type=Path, default=ADAPTER)
    options = parser.parse_args()

    settings = ModelSettings.from_environment()
    tokenizer = Tokenizer.from_file(str(model_folder(GRANITE, settings) / TOKENIZER))
    modules = network.build(model_folder(MMARCO, settings))
    if not options.afresh:
        network.load(modules, ADAPTER)
    mixture = Mixture(rivals.load_repositories(options.pairs))
    cross_encoder.tune(
        modules, mixture, Vocabulary(tokenizer), options.steps, options.seed, options.out
    )


if __name__ == "__main__":
    main()
