"""Caches and versions."""

import time

import pytest

from panout_scorer.cache import Cache, forget
from panout_scorer.version import version_of


def values(path, texts, version="1"):
    """Each text's value, and those that had to be computed."""
    computed = []

    def compute(new):
        computed.extend(new)
        return enumerate(text.upper().encode() for text in new)

    return Cache(path, version).values(texts, compute), computed


def test_a_value_is_computed_once_for_each_version_and_kept_in_a_private_file(tmp_path):
    path = tmp_path / "folder" / "cache.sqlite"
    assert values(path, ["a", "b", "a"]) == ([b"A", b"B", b"A"], ["a", "b"])
    assert values(path, ["b", "c"]) == ([b"B", b"C"], ["c"])
    assert values(path, ["b"], version="2")[1] == ["b"]
    assert {each.stat().st_mode & 0o077 for each in path.parent.iterdir()} == {0}


def test_a_damaged_cache_is_replaced(tmp_path):
    (path := tmp_path / "cache.sqlite").write_bytes(b"not a database" * 100)
    assert values(path, ["a"]) == ([b"A"], ["a"])
    assert values(path, ["a"]) == ([b"A"], [])


def test_forgetting_leaves_no_trace_of_what_was_saved_in_that_time(tmp_path):
    path = tmp_path / "cache.sqlite"
    values(path, ["older"])
    since, still_open = time.time(), Cache(path, "1")
    still_open.save({"secret": b"ZEBRA"})
    forget(tmp_path, [(since, time.time())])
    assert not any(b"ZEBRA" in each.read_bytes() for each in tmp_path.iterdir())
    assert values(path, ["older", "secret"])[1] == ["secret"]


@pytest.mark.parametrize(
    ("name", "text", "is_same"),
    [
        ("a.py", '"""Why."""\n\n# Because.\nLIMIT = (\n    1\n)\n"""Most."""\n', True),
        ("a.py", "LIMIT = 2\n", False),
        ("weights.json", "{}", False),
    ],
)
def test_a_version_follows_code_and_data_and_no_comment(tmp_path, name, text, is_same):
    for folder in ("before", "after"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.py").write_text("LIMIT = 1\n")
    (tmp_path / "after" / name).write_text(text)
    assert (version_of(tmp_path / "before") == version_of(tmp_path / "after")) is is_same
