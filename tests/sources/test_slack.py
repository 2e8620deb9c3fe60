import json
import shutil
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from panout import limits
from panout.errors import InvalidInput, TooLarge
from panout_evidence.config import load_config
from panout_evidence.sources.base import Context
from panout_evidence.sources.local import read_source
from panout_evidence.sources.slack import SlackSource

CONFIG = """
[people.mei]
slack = ["mei@example.com"]

[sources.chat]
type = "slack"
project = "shop"
exports = "*.zip"
channels = ["#商店"]
"""
USERS = [
    {"id": "U1", "name": "mei", "profile": {"display_name": "小美", "email": "Mei@example.com"}},
    {"id": "U2", "name": "tony", "profile": {"display_name": "", "real_name": "Tony Chou"}},
]


def march(day):
    return datetime(2026, 3, day, 4, tzinfo=UTC)


def said(day, text, **fields):
    return {
        "type": "message",
        "user": "U1",
        "ts": f"{march(day).timestamp():.6f}",
        "text": text,
    } | fields


def export(path, **channels):
    days = {}
    for channel, messages in channels.items():
        for message in messages:
            day = datetime.fromtimestamp(float(message["ts"]), UTC).date()
            days.setdefault(f"{channel}/{day}.json", []).append(message)
    listed = {"users.json": USERS, "channels.json": [{"name": name} for name in channels]}
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in (listed | days).items():
            archive.writestr(name, json.dumps(content))
    return path


def read(path, channel="shop"):
    source = SlackSource(name="chat", project="shop", exports=str(path), channels=[channel])
    return read_source(source, Context(march(30)))


def covered(collected):
    return [(each.start, each.end) for each in collected.coverage[0].intervals]


async def test_overlapping_exports_store_each_message_once_with_its_person(sources):
    sources.configure(CONFIG)
    first, second = said(2, "報價單寄出了"), said(9, "ok", user="U2")
    export(sources.folder / "1.zip", 商店=[first], lunch=[said(5, "noodles")])
    await sources.sync("chat")
    export(sources.folder / "2.zip", 商店=[first, second])
    run = await sources.sync("chat")
    assert (run.is_complete, run.accepted) == (True, 1)
    assert [(it["text"], it["profile_id"], it["author"]) for it in await sources.records()] == [
        ("報價單寄出了", "mei", "小美"),
        ("ok", None, "Tony Chou"),
    ]
    assert await sources.covered() == [[(march(2), march(9))]]


@pytest.mark.parametrize(
    ("message", "text"),
    [
        (said(2, "<@U2> sent it to <#C1|sales> <!here>"), "@Tony Chou sent it to #sales @here"),
        (
            said(2, "<https://a.example/q|the quote> &lt;v2&gt;"),
            "the quote (https://a.example/q) <v2>",
        ),
        (said(2, "", files=[{"name": "報價單.pdf"}, {"mode": "hidden_by_limit"}]), "報價單.pdf"),
        (said(2, "a <b> tag"), "a <b> tag"),
        (said(2, "done", subtype="thread_broadcast"), "done"),
        (said(2, "password: sunflower"), "password: [masked]"),
    ],
)
def test_a_message_reads_as_people_saw_it(tmp_path, message, text):
    assert [it.text for it in read(export(tmp_path / "a.zip", shop=[message])).records] == [text]


def test_bots_and_notices_are_no_evidence_and_are_counted(tmp_path):
    messages = [said(2, "報價單已寄出", bot_id="B1"), said(3, "joined", subtype="channel_join")]
    found = read(export(tmp_path / "a.zip", shop=messages))
    assert found.records == []
    assert "bot_message (1), channel_join (1)" in found.warnings[0].message


def test_an_edit_cannot_put_work_in_the_past(tmp_path):
    edited = said(2, "shipped", edited={"user": "U1", "ts": said(20, "")["ts"]})
    (record,) = read(export(tmp_path / "a.zip", shop=[edited])).records
    assert (record.earliest, record.event_time) == (march(2), march(20))


def test_a_quiet_channel_is_covered_for_as_long_as_the_export_has_messages(tmp_path):
    path = export(tmp_path / "a.zip", shop=[], lunch=[said(1, "rice"), said(25, "noodles")])
    assert (read(path).records, covered(read(path))) == ([], [(march(1), march(25))])


def test_an_export_reads_the_same_unpacked_or_packed_again_in_a_folder(tmp_path):
    path = export(tmp_path / "a.zip", shop=[said(2, "sent"), said(4, "paid")])
    shutil.unpack_archive(path, tmp_path / "outer" / "My Slack export")
    again = shutil.make_archive(tmp_path / "again", "zip", tmp_path / "outer")
    assert len(read(path).records) == 2
    assert read(tmp_path / "outer") == read(again) == read(path)


def test_a_channel_that_was_not_exported_is_named_and_is_never_silence(tmp_path):
    with pytest.raises(InvalidInput, match=r"a\.zip: .* no channel named secret\. It has: shop"):
        read(export(tmp_path / "a.zip", shop=[said(2, "sent")]), "secret")


@pytest.mark.parametrize("content", ["[{", "{}", '[{"text": "no time"}]', '[{"ts": "1e99"}]'])
def test_a_damaged_day_is_named(tmp_path, content):
    path = export(tmp_path / "a.zip", shop=[said(2, "sent"), said(4, "paid")])
    with ZipFile(path, "a") as archive:
        archive.writestr("shop/2026-03-03.json", content)
    with pytest.raises(InvalidInput, match=r"a\.zip: shop/2026-03-03\.json"):
        read(path)


def test_a_download_that_was_cut_short_is_refused(tmp_path):
    path = export(tmp_path / "a.zip", shop=[said(2, "sent")])
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(InvalidInput, match="Give the ZIP file that Slack made"):
        read(path)


def test_an_archive_is_refused_by_the_size_that_it_unpacks_to(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 10_000)
    with pytest.raises(TooLarge):
        read(export(tmp_path / "a.zip", shop=[said(2, "x" * 20_000)]))


def test_a_person_is_listed_only_under_a_kind_of_source(tmp_path):
    (tmp_path / "sources.toml").write_text(CONFIG.replace("slack = ", "slakc = "))
    with pytest.raises(InvalidInput, match=r"people\.mei: `slakc`"):
        load_config(tmp_path / "sources.toml")
