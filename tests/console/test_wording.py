import re
from datetime import UTC
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from hypothesis import given, settings, strategies as st

from panout.access import Role
from panout.evidence import SourceType
from panout.i18n import catalogue, has, msg, translated
from panout.intake.completion import MEANINGS
from panout.judgement import Doubt, Finding, Outcome, Status
from panout.queries.selection import Group
from panout.report import RowProblem, notice
from panout.text.masking import mask
from panout_console import export
from panout_console.timeline import marked
from panout_console.wording import Wording, preferred
from panout_evidence.config import SOURCE_TYPES
from panout_review.decisions import ErrorType
from panout_review.queue import QueueReason
from panout_watchdog.alerts.lifecycle import AlertState
from panout_watchdog.alerts.rules import Condition, Metric
from panout_watchdog.gate.conditions import GateState
from tests.console.pages import english_in

ROOT = Path(__file__).parents[2]
NAMED = {
    "alert_headline": Metric,
    "alert_recovery": Metric,
    "alert_remedy": [*Metric, *Condition],
    "alert_metric": Metric,
    "link_finding": Finding,
    "doubt": Doubt,
    "source_kind": SOURCE_TYPES,
    "column": export.HEADER,
    "task_status": MEANINGS,
    "role": Role,
    "source_type": SourceType,
    "finding": Finding,
    "outcome": Outcome,
    "status": Status,
    "group": Group,
    "error_type": ErrorType,
    "queue_reason": QueueReason,
    "alerts": AlertState,
    "gate": GateState,
}


def test_every_phrase_is_in_both_languages_with_the_same_blanks():
    chinese, english = catalogue("zh-TW"), catalogue("en")
    assert english.keys() <= chinese.keys()
    for code, text in chinese.items():
        original = english.get(code, code)
        assert not re.search(r"[\u4e00-\u9fff]", original.replace("下週預測", "")), code
        assert blanks(text) == blanks(original) or blanks(text) <= blanks(code), code


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_message_in_the_source_is_translated_and_no_other():
    codes = set()
    for folder in ("shared", "services", "console", "lab/panout_lab", "operations", "cli"):
        found = extract_from_dir(
            ROOT / folder, keywords={"msg": (1,), "worded": (2,)}, directory_filter=lambda _: True
        )
        codes |= {code for _, _, code, _, _ in found}
    assert len(codes) > 300
    assert codes == {code for code in catalogue("zh-TW") if not has(code) or code in codes}


def test_no_chinese_phrase_has_english_words():
    for code, text in catalogue("zh-TW").items():
        assert english_in(re.sub(r"{.*?}", "", text)) == [], code


def test_every_phrase_that_a_template_names_exists():
    text = "".join(path.read_text("utf-8") for path in (ROOT / "console").rglob("*.html"))
    used = set(re.findall(r"""\bt\(["'](\w+\.\w+)["'](?! ~)""", text))
    assert len(used) > 100
    assert used <= catalogue("en").keys()


@pytest.mark.parametrize("section", NAMED)
def test_every_value_has_a_name(section):
    assert [value for value in NAMED[section] if not has(f"{section}.{value}")] == []


def test_a_stored_problem_is_said_in_the_readers_language_and_holds_no_secret():
    cause = mask(
        msg(
            "{place}: {cause}",
            place="a.csv",
            cause=msg("there is no prediction {prediction_id}", prediction_id="ghp_" + "a1B2" * 9),
        )
    )
    stored = notice(cause).model_dump_json()
    assert "ghp_" not in stored
    problem = RowProblem.model_validate_json(stored)
    assert problem.message == "a.csv: there is no prediction [masked]"
    assert translated(problem.coded, "zh-TW") == "a.csv：沒有預測 [masked]。"


def test_users_text_is_never_taken_for_a_code_or_a_blank():
    assert translated("status.hit", "zh-TW") == "status.hit"
    assert (
        translated(msg("there is no alert {alert_id}", alert_id="{0.real}"), "zh-TW")
        == "沒有警示 {0.real}。"
    )


@pytest.mark.parametrize(("value", "shown"), [(16 / 23, "69.6%"), (0.7, "70%"), (0.5, "50%")])
def test_a_rate_does_not_round_to_a_target_that_it_misses(value, shown):
    assert Wording("en", UTC).figure(value, target=0.7) == shown


spans = st.tuples(st.integers(0, 60), st.integers(0, 60)).map(sorted)


@settings(derandomize=True)
@given(st.text(max_size=50), spans, st.lists(spans, max_size=4))
def test_marking_changes_no_character(text, quote, terms):
    assert "".join(run for run, _ in marked(text, quote, terms)) == text


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "zh-TW"),
        ("en-US,en;q=0.9,zh-TW;q=0.8", "en"),
        ("ja,zh-CN;q=0.5", "zh-TW"),
        ("de", "en"),
    ],
)
def test_the_browsers_order_of_languages_is_followed(header, language):
    assert preferred(header) == language
