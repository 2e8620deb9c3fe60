"""Says of each item of a text whether it is a plan, and if not, why."""

import re
from collections.abc import Sequence
from functools import lru_cache

from panout.extraction.details import detail_named
from panout.extraction.headings import (
    Section,
    is_advice,
    is_checklist,
    is_forecast,
    is_resolution,
    is_stock_heading,
    names_a_later_time,
    names_next_period,
    section_of,
)
from panout.extraction.outline import Item, unmarked
from panout.extraction.preview import Skip
from panout.intake.spelling import STATUSES, TICKS, fold, spellings

_NOTHING = spellings(
    nothing="none n/a na nil tbd tbc same same_as_above nothing_yet no_plans (link) 無 暫無 沒有 待定 同上 略"
)
_TEXT_COLUMNS = spellings(
    text="prediction forecast task item action action_item goal plan what description deliverable story "
    "預測 預測內容 內容 事項 項目 任務 任務內容 工作 工作項目 工作內容 待辦事項 行動項目 目標 說明"
)
_STATUS_COLUMNS = spellings(status="state done 狀態 完成")
_LONGEST_TOPIC = 18
"""In UTF-8 bytes: six Chinese characters, or two English words."""


def sort_items(items: Sequence[Item]) -> dict[Item, Skip | None]:
    """None for a plan. Headings, and the details of a plan, are left out."""
    sections = {item: _section(item) for item in items if _is_statement(item)}
    plans = (item for item, section in sections.items() if section is Section.PLANS)
    headings = {each.text for item in plans for each in plan_headings(item)}
    wanted, has_forecast = (
        _wanted(set(sections.values()), headings),
        any(map(is_forecast, headings)),
    )
    listing = {each for item in sections if item.form != "prose" for each in item.above}
    verdicts: dict[Item, Skip | None] = {}
    for item, section in sections.items():
        above = [each.text for each in item.above]
        is_old_forecast = section is Section.EARLIER_PERIOD and any(map(is_forecast, above))
        if _is_finished(item):
            verdicts[item] = Skip.FINISHED
        elif _is_empty(item.text):
            verdicts[item] = Skip.EMPTY
        elif (
            is_old_forecast
            or any(map(is_checklist, above))
            or (has_forecast and above and is_advice(above[-1]) and item.is_ticked is None)
        ):
            verdicts[item] = Skip.NOT_A_PLAN
        elif item.is_ticked is False or (above and is_resolution(above[-1], item.text)):
            verdicts[item] = None
        elif section not in wanted:
            verdicts[item] = Skip.PROSE if item.form == "prose" else Skip.NOT_A_PLAN
        else:
            is_aside = item.form == "prose" and item.above[-1] in listing
            verdicts[item] = Skip.PROSE if is_aside else None
    return verdicts


def _wanted(present: set[Section | None], headings: set[str]) -> set[Section]:
    """Work that is carried over is as open as an unticked box, but no part of a stated forecast."""
    if any(map(is_forecast, headings)):
        return {Section.PLANS}
    wanted = {Section.PLANS, Section.CARRIED_OVER}
    if Section.EARLIER_PERIOD in present and not any(map(names_next_period, headings)):
        wanted.add(Section.THIS_PERIOD)
    if not present & (wanted - {Section.CARRIED_OVER}):
        wanted.add(Section.UNDER_WAY)
    return wanted


def plan_headings(item: Item) -> Sequence[Item]:
    """What stands above a plan, from the outermost heading that says that plans follow."""
    wanted = (Section.PLANS, Section.THIS_PERIOD)
    starts = (at for at, each in enumerate(item.above) if _says(each) in wanted)
    return item.above[next(starts, len(item.above)) :]


def _says(item: Item) -> Section | None:
    is_heading = item.form == "heading" or _is_label(item)
    return section_of(item.text) if is_heading else None


def _section(item: Item) -> Section | None:
    """The nearest heading decides. Under one for plans, only a stock heading says otherwise."""
    above = item.above
    if item.form == "cell" and not _has_own_section(above[-1].text):
        above = above[:-1]
    section = None
    for each in above:
        said = _says(each)
        if section is Section.PLANS:
            is_change = is_stock_heading(each.text) and said is not Section.THIS_PERIOD
        elif section is Section.EARLIER_PERIOD:
            # "Planned" under "Last week" is still last week's.
            is_change = names_a_later_time(each.text)
        else:
            is_change = True
        section = said if said and is_change else section
    return section


def _has_own_section(column: str) -> bool:
    return fold(column) not in _TEXT_COLUMNS and section_of(column) is not None


def _is_statement(item: Item) -> bool:
    if item.form == "heading":
        return _is_claim(item)
    if _is_label(item):
        return False
    if item.form == "cell":
        return _is_main_cell(item)
    is_sub_item = item.above and (item.above[-1].form == "listed" or _is_claim(item.above[-1]))
    return not (is_sub_item and is_detail(item))


@lru_cache(maxsize=256)
def _is_claim(heading: Item) -> bool:
    """A plan may be written as a heading, with nothing under it but its details."""
    if is_stock_heading(heading.text) or len(heading.text.encode()) <= _LONGEST_TOPIC:
        return False
    return (
        all(map(is_detail, heading.children))
        and _section(heading) is Section.PLANS
        and not heading.text.endswith((":", "："))
    )


def is_detail(item: Item) -> bool:
    """Such as 「信心：75%」 or "Because: …", under the item that it is about."""
    label, colon, _ = unmarked(item.text).replace("：", ":").partition(":")
    return bool(colon and detail_named(label))


@lru_cache(maxsize=256)
def _is_label(item: Item) -> bool:
    """A list item that only introduces those under it, such as a person or a topic."""
    if item.form != "listed" or item.is_ticked is not None:
        return False
    if is_stock_heading(item.text):
        return True
    if all(map(is_detail, item.children)):
        return False
    topic = re.sub(r"[(（][^()（）]*[)）]|@\S+", "", unmarked(item.text)).strip()
    is_topic = len(topic.encode()) <= _LONGEST_TOPIC and topic.count(" ") < 2
    return item.text.rstrip("*_").endswith((":", "：")) or (
        is_topic and not re.search(r" \d", topic)
    )


def _is_main_cell(item: Item) -> bool:
    """A cell under a column such as 下週計畫, or else the one that holds its row's words."""
    column = item.above[-1].text
    others = [name for name in item.row if not detail_named(name) and not _is_status(name)]
    if column not in others:
        return False
    if any(section_of(name) is Section.PLANS and _has_own_section(name) for name in others):
        return _has_own_section(column)
    named = [name for name in others if fold(unmarked(name)) in _TEXT_COLUMNS]
    return column == (named[0] if named else max(others, key=lambda name: len(item.row[name])))


def _is_status(column: str) -> bool:
    return fold(column) in _STATUS_COLUMNS


def _is_finished(item: Item) -> bool:
    struck = sum(map(len, re.findall(r"~~[^~]+~~", item.text)))
    if item.is_ticked or 2 * struck > len(item.text) or item.text.endswith("✅"):
        return True
    states = [cell for name, cell in item.row.items() if _is_status(name)]
    states += re.findall(r"[(（\[【]([^()（）\[\]【】]{2,9})[)）\]】]$", item.text)
    if any(TICKS.get(each) or STATUSES.get(fold(each)) in ("done", "cancelled") for each in states):
        return True
    return item.is_ticked is None and any(each.is_ticked for each in item.above)


def _is_empty(text: str) -> bool:
    words = re.sub(r"!\[[^\]]{0,200}\]\([^)]{0,500}\)|https?://\S+", "", text)
    return fold(words) in _NOTHING or not any(map(str.isalpha, words))
