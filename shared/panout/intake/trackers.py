"""What is particular to each tracker's export."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from panout.errors import InvalidInput
from panout.i18n import msg
from panout.intake.options import DateOrder
from panout.intake.spelling import EVIDENCE_HEADERS, fold, spellings
from panout.intake.tables import Table

_DAY_AND_MONTH = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-]\d{4}\b")


@dataclass(frozen=True)
class Tracker:
    name: str
    marks: str
    """Headers of which any one shows that the export is this tracker's."""
    own: Mapping[str, str]
    """Headers that mean something else here than elsewhere."""
    ignored: str = ""

    @property
    def headers(self) -> Mapping[str, str]:
        # A tracker's type is Bug or Story, and its author is not who did the work.
        ignored = {*map(fold, f"type 類型 source 來源 author 作者 {self.ignored}".split())}
        merged = {**EVIDENCE_HEADERS, **self.own}
        return {header: field for header, field in merged.items() if header not in ignored}


TRACKERS = (
    Tracker(
        "Jira",
        "issue_key work_item_key status_category 事务密钥 事务关键字 問題金鑰 問題關鍵字 问题密钥 議題金鑰 "
        "議題索引鍵 工作項目金鑰 工作项密钥 狀態類別",
        {},
    ),
    Tracker("Trello", "card_id", {}),
    Tracker("Asana", "section/column", spellings(body="notes")),
    Tracker("Linear", "cycle_number cycle_name triaged", {}, "project_id"),
    Tracker(
        "Redmine",
        "tracker 追蹤標籤 跟踪",
        spellings(completed="closed 結束日期", due_date="完成日期", body="概述"),
    ),
    Tracker(
        "Notion",
        "last_edited_time created_time 上次編輯時間",
        spellings(text="task 任務"),
        # These are when a task is planned, not when anything happened to it.
        "date 日期",
    ),
)
TASK_LIST = Tracker("task list", "", spellings(text="task 任務 事項 待辦事項"))


def tracker_of(header: tuple[str, ...]) -> Tracker | None:
    keys = set(map(fold, header))
    return next((each for each in TRACKERS if keys & set(map(fold, each.marks.split()))), None)


def date_order_of(table: Table) -> DateOrder | None:
    """A program writes all its dates one way, so a 25th shows which number is the day."""
    orders: set[DateOrder] = set()
    for _, line in table.lines():
        for cell in () if isinstance(line, InvalidInput) else line:
            if isinstance(cell, str) and len(cell) < 30 and (found := _DAY_AND_MONTH.match(cell)):
                if int(found[1]) > 12:
                    orders.add("dmy")
                if int(found[2]) > 12:
                    orders.add("mdy")
    return orders.pop() if len(orders) == 1 else None


def json_tasks(document: Mapping[str, Any]) -> list[object] | None:
    """The tasks of a Trello board or an Asana project, or None for any other JSON."""
    try:
        if "cards" in document and "lists" in document:
            return _trello_cards(document)
        if isinstance(document.get("data"), list) and "evidence" not in document:
            return [_asana_task(task) for task in document["data"]]
    except (KeyError, TypeError, AttributeError):
        raise InvalidInput(
            msg("This is not a whole Trello or Asana export. Export it again.")
        ) from None
    return None


def _trello_cards(board: Mapping[str, Any]) -> list[object]:
    lists = {each["id"]: each["name"] for each in board["lists"]}
    members = {each["id"]: each.get("fullName") for each in board.get("members", ())}
    moved_at, ticked_at = {}, {}
    for action in sorted(board.get("actions", ()), key=lambda action: action["date"]):
        change = action.get("data", {})
        if "listAfter" in change:
            moved_at[change["card"]["id"], change["listAfter"]["id"]] = action["date"]
        elif "dueComplete" in change.get("old", {}):
            ticked_at[change["card"]["id"]] = action["date"]
    return [
        {
            "source_id": card["id"],
            "project_id": board.get("name"),
            "text": card["name"],
            "body": card.get("desc"),
            "status": True if card.get("dueComplete") else lists.get(card["idList"]),
            "completed": card.get("dueComplete")
            and (card.get("dateCompleted") or ticked_at.get(card["id"])),
            "status_changed": moved_at.get((card["id"], card["idList"])),
            "updated": card.get("dateLastActivity"),
            "due_date": card.get("due"),
            "assignee": members.get(next(iter(card.get("idMembers", ())), None)),
            "url": card.get("shortUrl"),
        }
        for card in board["cards"]
    ]


def _asana_task(task: Mapping[str, Any]) -> object:
    return {
        "source_id": task["gid"],
        "project_id": next((each["name"] for each in task.get("projects") or ()), None),
        "text": task["name"],
        "body": task.get("notes"),
        "status": task["completed"],
        "completed": task.get("completed_at"),
        "updated": task.get("modified_at"),
        "created": task.get("created_at"),
        "due_date": task.get("due_on"),
        "assignee": (task.get("assignee") or {}).get("name"),
        "url": task.get("permalink_url"),
    }
