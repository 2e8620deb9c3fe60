"""The stages that can be replayed. Apart from `replay`, so that `panout --help` stays quick."""

from enum import StrEnum


class ReplayStage(StrEnum):
    LEDGER = "ledger"
    EVIDENCE = "evidence"
    SCORER = "scorer"
    REVIEW = "review"
    WATCHDOG = "watchdog"
    STREAM = "stream"
