import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import panout_console
from panout.access import Role
from panout.evidence import SourceType
from panout.judgement import Finding, Outcome, Status
from panout.selection import Group
from panout_console.exhibits import marked
from panout_console.wording import PHRASES, preferred
from panout_review.decisions import ErrorType
from panout_review.queue import QueueReason
from panout_watchdog.alert import AlertState
from panout_watchdog.gate import GateState

NAMED = {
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
    for key, (chinese, english) in PHRASES.items():
        assert re.search(r"[\u4e00-\u9fff]", chinese), key
        assert re.search(r"^[^\u4e00-\u9fff]+$", english), key
        assert set(re.findall(r"{\w+}", chinese)) == set(re.findall(r"{\w+}", english)), key


def test_every_phrase_that_a_template_names_exists():
    text = "".join(
        p.read_text("utf-8") for p in Path(panout_console.__file__).parent.rglob("*.html")
    )
    used = set(re.findall(r"""\bt\(["'](\w+\.\w+)["']""", text))
    assert len(used) > 100
    assert used <= PHRASES.keys()


@pytest.mark.parametrize("section", NAMED)
def test_every_value_has_a_name(section):
    assert {f"{section}.{value}" for value in NAMED[section]} <= PHRASES.keys()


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
