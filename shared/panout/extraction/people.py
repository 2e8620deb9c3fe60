"""Finds whom a plan is about. A name elsewhere in it, as in "Ask Mei", is not its owner."""

import re
from collections.abc import Iterable, Sequence

from panout.extraction.outline import unmarked
from panout.intake.spelling import fold

_NAME = r"[^\s,，、;；:：()（）\[\]|/。@]{1,40}"
_MARKED = re.compile(
    rf"(?i:負責人|负责人|主責|責任人|责任人|owner|assignee|dri)\s*[:：]\s*@?({_NAME}(?: [A-Z][a-z]+)?)"
    rf"|\[name=({_NAME})\]|由\s?({_NAME}?)\s?[負负][責责]"
    r"|(?:^|[(（])@(\w[\w.-]{0,39})|\s@(\w[\w.-]{0,39})$"
)
_PLACES = (
    re.compile(r"^\[([^\]]{1,40})\]|^([^:：]{1,40})(?:[:：]| [-–—] )"),
    re.compile(r"^(\S{1,20}(?: [A-Z]\w+)?) (?:will|to|is|should|plans|won't|can)\b"),
    re.compile(
        r"^(\S{2,10}?)\s?(?:[會会將将要]|預計|预计|應該|可能|負責|负责|[本下這这][週周]|不[會会])"
    ),
    re.compile(r"[(（]([^()（）,，、]{1,40})[^()（）]{0,60}[)）][。.]?$"),
    re.compile(r"(?: -|[—–]) ?(\S{1,40})$"),
    re.compile(r"^(.{1,40})$"),
)
_ATTENDEES = re.compile(
    r"(?im)^[ \t*>-]{0,8}(?:出席|與會|与会|參與|参与|參加|参会|成員|attendees|present|participants)"
    r"(?:人員|人员|者|人)?[* ]{0,4}[:：](.{1,500})$"
)
_CHINESE_NAME = re.compile(
    r"[小阿老][^\x00-\x7f組组程工型版闆板師师]"
    r"|[陳陈林黃黄張张李王吳吴劉刘蔡楊杨許许鄭郑謝谢洪郭邱曾廖賴赖徐葉叶蘇苏莊庄呂吕江蕭萧羅罗潘趙赵孫孙朱胡][^\x00-\x7f]{2}"
)
_GIVEN_NAMES = frozenset(
    """aaron adam alan alex alice amy andrew andy ann anna ben bob brian carl carlos carol charlie
    chen chris cindy dan dana daniel dave david emily emma eric erin eve frank george grace hannah
    helen henry ian ivy jack james jane jason jeff jen jenny jessica jim joe john jordan julia kate
    kelly ken kevin kim laura lee leo li lily lin linda lisa lucy maria mary matt maya mei mia
    michael mike ming nick nina olivia omar paul peter priya rachel raj ravi rita rob ryan sam sara
    sarah sophie steve sue tim tina tom tony vivian wei wendy zoe""".split()  # noqa: SIM905
)


def attendees_of(text: str) -> list[str]:
    return [name for line in _ATTENDEES.findall(text) for name in _split(line)]


def _split(names: str) -> list[str]:
    return [
        name
        for each in re.split(r"[,，、/&;；]| and ", names)
        if (name := unmarked(each).lstrip("@"))
    ]


class People:
    def __init__(self, known: Iterable[str]) -> None:
        self._known = {fold(name): name for name in known}

    def owner_of(self, text: str, stated: str | None, headings: Sequence[str]) -> str | None:
        """None when several people share it, since any of them could deliver it."""
        if stated:
            names = _split(stated)
            return names[0] if len(names) == 1 else None
        texts = (text, *reversed(headings))
        return next(filter(None, (self._named_in(unmarked(each)) for each in texts)), None)

    def _named_in(self, text: str) -> str | None:
        if marked := _MARKED.search(text):
            return marked[marked.lastindex or 0] or None
        for pattern in _PLACES:
            if found := pattern.search(text):
                name = found[found.lastindex or 0].strip().lstrip("@")
                if fold(name) in self._known:
                    return self._known[fold(name)]
                if _looks_like_a_name(name):
                    return name
        # Chinese has no spaces, so a known name may open the sentence with no mark after it.
        opening = (
            name for name in self._known.values() if not name.isascii() and text.startswith(name)
        )
        return max(opening, key=len, default=None)


def _looks_like_a_name(words: str) -> bool:
    parts = words.split()
    is_english = 0 < len(parts) <= 2 and words.istitle() and parts[0].lower() in _GIVEN_NAMES
    return is_english or bool(_CHINESE_NAME.fullmatch(words))
