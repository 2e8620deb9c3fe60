from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from panout.errors import InvalidInput
from panout.evidence import distinct
from panout.intake import ReadOptions
from panout.names import Names
from panout_evidence.sources.base import Context
from panout_evidence.sources.local import combine, read_file

EXAMPLES = Path(__file__).parents[2] / "examples" / "sources"
AS_OF = datetime(2026, 6, 1, tzinfo=UTC)
TONY = ReadOptions(names=Names(people={"tony": "Tony Chou"}))

PHONE = """[LINE] 商店的聊天記錄
儲存日期： 2026/03/04 20:00

2026/03/01（日）
上午09:46\t\t小美已加入群組。
下午12:05\tTony Chou\t報價單寄出了
下午12:06\tTony Chou\t[貼圖]
下午12:07\t小美已收回訊息

2026/03/02（一）
上午12:10\t小美\t"他說 ""好""
2026/03/09（一）
下午01:00\t假的\t不是訊息"
下午07:18\tTony Chou\tok
"""
ENGLISH = """[LINE] Chat history in 商店
Saved on: 03/04/2026, 20:00

Sun, 03/01/2026
9:46 AM\t\tMei joined the group.
12:05 PM\tTony Chou\t報價單寄出了
12:06 PM\tTony Chou\t[Sticker]

Mon, 03/02/2026
12:10 AM\t小美\t"他說 ""好""
2026/03/09（一）
下午01:00\t假的\t不是訊息"
7:18 PM\tTony Chou\tok
"""
BRITISH = ENGLISH.replace("03/01/", "01/03/").replace("03/02/", "02/03/").replace("03/04", "04/03")
DESKTOP = """2026.03.01 星期日
09:46 小美已加入群組。
12:05 Tony Chou 報價單寄出了
12:06 Tony Chou 貼圖
2026.03.02 星期一
00:10 小美 "他說 ""好""
2026/03/09（一）
下午01:00\t假的\t不是訊息"
19:18 Tony Chou ok
"""


@pytest.fixture
def read(tmp_path):
    def read(text, name="chat.txt", options=TONY, project="shop"):
        (tmp_path / name).write_bytes(text.encode())
        return read_file(tmp_path / name, project, Context(AS_OF, options))

    return read


def span(found):
    return [(f"{it.start:%d %H:%M}", f"{it.end:%d %H:%M}") for it in found.coverage[0].intervals]


@pytest.mark.parametrize(
    "text", [PHONE, "\ufeff" + PHONE.replace("\n", " \r\n"), ENGLISH, BRITISH, DESKTOP]
)
def test_every_device_and_language_gives_the_same_messages(read, text):
    records = read(text).records
    assert [(f"{it.event_time:%m-%d %H:%M}", it.profile_id, it.text) for it in records] == [
        ("03-01 04:05", "tony", "報價單寄出了"),
        ("03-01 16:10", None, '他說 "好"\n2026/03/09（一）\n下午01:00\t假的\t不是訊息'),
        ("03-02 11:18", "tony", "ok"),
    ]
    assert records == read(PHONE).records
    assert {(it.source_type, it.signal_type) for it in records} == {("signal", "message")}


def test_a_desktop_name_with_a_space_is_found_without_being_told(read):
    records = read(DESKTOP, options=ReadOptions()).records
    assert [records[0].text, records[-1].text] == ["報價單寄出了", "ok"]


def test_an_export_covers_only_its_own_span(read):
    assert span(read(PHONE)) == span(read(BRITISH)) == [("01 01:46", "04 12:00")]
    assert span(read(DESKTOP)) == [("01 01:46", "02 11:18")]


def test_overlapping_exports_add_no_duplicates_and_join_their_spans(read):
    later = "[LINE] 商店的聊天記錄\n\n2026/03/02（一）\n19:18\tTony Chou\tok\n19:18\t小美\tok\n"
    whole = combine([read(PHONE), read(later + "\n2026/03/09（一）\n10:00\t小美\t好\n", "b.txt")])
    assert len(distinct(whole.records)) == 5
    assert span(whole) == [("01 01:46", "04 12:00"), ("02 11:18", "09 02:00")]


def test_a_chat_with_an_unreadable_line_covers_nothing(read):
    found = read(PHONE + "25:61\t小美\t何時\n")
    assert (len(found.records), found.errors[0].row, span(found)) == (3, 15, [])


def test_a_chat_needs_a_project(read):
    with pytest.raises(InvalidInput, match="--project"):
        read(PHONE, project=None)


def test_a_table_covers_the_span_of_its_records_unless_a_row_was_rejected(read):
    table = (
        "來源類型,來源編號,時間,內容,訊號類型\n訊號,1,2026/3/1 9:00,pwd=abcd1,Deploy Done\n,,,,\n"
    )
    table += "訊號,2,2026/3/9,x,\n"
    found = read(table, "a.csv")
    (coverage,) = found.coverage
    assert (found.records[0].text, coverage.signal_types) == ("pwd=[masked]", {"deploy_done"})
    assert span(found) == [("01 01:00", "08 16:00")]
    assert span(read(table + "訊號,3,someday,x,\n", "a.csv")) == []


@pytest.mark.parametrize(
    "pasted",
    [
        "2026/4/20(一)\n一樓報到",
        "2026/4/20(一)",
        "2026.04.20 星期一\n一樓報到",
        "2026.02.20 星期五",
        "2026.04.20 星期一",
    ],
)
def test_a_date_inside_a_message_moves_nothing(read, pasted):
    chat = "2026.03.01 星期日\n10:00 Tony 早\n2026.03.04 星期三\n09:50 Tony 行程如下\n"
    found = read(f"{chat}{pasted}\n12:05 小美 寄出了\n2026.03.16 星期一\n09:00 Tony 早\n")
    assert [(it.event_time.day, it.text) for it in found.records[1:3]] == [
        (4, f"行程如下\n{pasted}"),
        (4, "寄出了"),
    ]
    assert (
        bool(found.warnings)
        == (span(found) != [("01 02:00", "16 01:00")])
        == pasted.endswith(("五", "一"))
    )


@pytest.mark.parametrize("opening", ['客戶說 "再等等', '"再等等'])
def test_stray_quotation_marks_swallow_nothing(read, opening):
    chat = f"[LINE] 店的聊天記錄\n\n2026/03/01（日）\n09:50\tTony\t{opening}\n\n2026/03/05（四）\n"
    found = read(chat + '12:05\t小美\t寄出了\n13:00\tTony\t要買 27"\n14:00\t小美\t好\n')
    assert [it.text for it in found.records] == [opening, "寄出了", '要買 27"', "好"]


def test_an_export_needs_no_tag_and_is_utf8_whatever_the_spreadsheets_are(read):
    found = read(ENGLISH.removeprefix("[LINE] "), options=replace(TONY, encoding="cp950"))
    assert (found.records, found.coverage) == (read(PHONE).records, read(PHONE).coverage)


def test_a_jira_export_is_done_when_resolved_and_not_when_abandoned():
    records = read_file(EXAMPLES / "jira.csv", "shop", Context(AS_OF, TONY)).records
    assert [(it.source_type, it.source_id, it.status, it.event_time.day) for it in records] == [
        ("action_item", "SHOP-12", "done", 10),
        ("action_item", "SHOP-13", "cancelled", 6),
    ]


def test_a_trello_list_is_a_status(read):
    table = (
        "Card ID,Card Name,List Name,Last Activity Date\nc1,寫文件,已完成,2026-03-01T08:00:00.000Z"
    )
    (record,) = read(table, "trello.csv").records
    assert (record.source_type, record.text, record.status) == ("action_item", "寫文件", "done")
