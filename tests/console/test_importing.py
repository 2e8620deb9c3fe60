import html
import io
import re
from datetime import date

import pytest
from python_calamine import CalamineWorkbook

from tests.console.pages import Page, refusals
from tests.support.system import prediction

SHEET = "編號,專案,日期,預測事項,期限\na1,shop,2026/5/24,結帳頁會支援 LINE Pay,2026/5/31\n"
MAPPING = {"column.日期": "predicted_at", "column.預測事項": "prediction_text"}


def file(text, encoding="utf-8", name="週報.csv"):
    return {"file": (name, text.encode(encoding) if isinstance(text, str) else text)}


async def confirm(person, preview):
    inputs = re.search(r'name="confirm" value="(\w+)"', preview.text)[1]
    return await person.press(preview.text, "upload", confirm=inputs)


async def test_an_unknown_column_is_named_and_can_be_mapped(system, visitor):
    person = await visitor("implementer")
    preview = await person.fill("/ledger/import", "upload", file(SHEET))
    assert "No row has prediction_text, predicted_at" in preview.text
    assert {"column.日期", "column.預測事項"} <= Page(preview.text).forms["upload"][1].keys()
    await confirm(person, await person.press(preview.text, "upload", **MAPPING))
    assert (await system.result("a1"))["prediction_text"] == "結帳頁會支援 LINE Pay"


async def test_only_what_was_previewed_is_imported(system, visitor):
    person = await visitor("implementer")
    preview = await person.fill("/ledger/import", "upload", file(SHEET))
    inputs = re.search(r'name="confirm" value="(\w+)"', preview.text)[1]
    await person.press(preview.text, "upload", confirm=inputs, **MAPPING)
    assert (await system.get("/predictions"))["items"] == []


async def test_a_sheet_with_no_known_header_can_be_mapped_too(system, visitor):
    person = await visitor("owner")
    preview = await person.fill(
        "/ledger/import", "upload", file("一月計畫\n事項;哪天\n門市會開幕;2026/7/1\n")
    )
    mapping = {"column.事項": "prediction_text", "column.哪天": "expected_by"}
    await confirm(person, await person.press(preview.text, "upload", **mapping))
    assert (await system.get("/predictions"))["items"][0]["expected_by"] == "2026-07-01"


async def test_an_import_is_taken_back_and_the_mended_file_goes_in(system, visitor):
    person = await visitor("implementer")
    await confirm(person, await person.fill("/ledger/import", "upload", file(SHEET)))
    await system.settle()
    assert "Taken back: 1" in (await person.fill("/ledger/import", "take-back:1")).text
    assert (await system.result("a1"))["status"] == "void"
    await confirm(person, await person.fill("/ledger/import", "upload", file(SHEET), **MAPPING))
    await system.sync()
    await system.settle()
    result = await system.result("a1")
    assert (result["prediction_text"], result["status"]) == ("結帳頁會支援 LINE Pay", "miss")
    await system.post("/a1/review", verdict="miss", reason="so it was")
    assert "cannot be taken back" in refusals(await person.fill("/ledger/import", "take-back:2"))[0]


async def test_the_advice_names_the_menu_and_the_file_and_menus_stay(visitor):
    person = await visitor("owner")
    sheet = "預測內容,期限\n門市會開幕,3/4/2027\n"
    refused = await person.fill("/ledger/import", "upload", file(sheet, "cp950"))
    assert "Choose under Encoding" in refusals(refused)[0]
    unsure = await person.press(refused.text, "upload", encoding="cp950")
    assert "choose under Date order" in unsure.text
    assert "--" not in " ".join(Page(unsure.text).words)
    assert "2027-04-03" in (await person.press(unsure.text, "upload", date_order="dmy")).text


async def test_a_change_of_language_keeps_the_preview(visitor):
    person = await visitor("owner")
    preview = await person.fill("/ledger/import", "upload", file(SHEET), **MAPPING)
    chinese = await person.press(preview.text, html.unescape("/language?to=zh-TW"))
    assert "週報.csv 的預覽" in chinese.text
    assert "已匯入 1 筆" in (await confirm(person, chinese)).text


@pytest.mark.parametrize("language", ["zh-TW", "en"])
async def test_the_template_and_each_export_import_as_they_are(system, visitor, language):
    await system.predict(
        prediction("late", "公司會裁員", expected_by="2026-06-30", tags=["人事"]),
        prediction("soon", owner_profile_id="amy", predicted_at="2026-05-24T06:40:00.25+08:00"),
    )
    person = await visitor("owner")
    person.headers["Accept-Language"] = language
    chips = {}
    for name in ("ledger/template.csv", "ledger.csv", "ledger.xlsx"):
        data = (await person.get(f"/{name}?order=deadline")).content
        preview = await person.fill("/ledger/import", "upload", file(data, name=name[-10:]))
        counts = re.search(r'id="preview".+?<p class="row">(.+?)</p>', preview.text, re.S)[1]
        chips[name] = re.findall(r"\d+", counts)
    assert list(chips.values()) == [["1", "0", "0"], ["0", "2", "0"], ["0", "2", "0"]]
    header, first, second = (
        CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_index(0).to_python()
    )
    assert (first[0], second[0]) == ("soon", "late")
    assert first[header.index("期限" if language == "zh-TW" else "expected_by")] == date(
        2026, 5, 31
    )
