"""Reads the confidence, the risk and the tags that stand in or beside a plan."""

import re
from collections.abc import Mapping

from panout.extraction.headings import folded
from panout.intake.spelling import RISK_TIERS, fold, spellings

_DETAILS = spellings(
    probability="confidence likelihood chance 信心 信心度 信心水準 信心指數 把握 把握度 機率 概率 可能性",
    person="owner owners assignee who name member by dri lead responsible 負責人 負責 負責者 責任人 主責 "
    "成員 組員 隊員 姓名 人員 執行人",
    deadline="due due_date due_by eta when date by_when target_date 期限 截止 截止日 截止日期 到期日 時間 日期 "
    "完成日 完成日期 完成時間 預計完成 預計完成日 預計完成時間 預定完成日 時程",
    risk="risk_level risk_tier 風險 風險等級",
    tags="tag labels 標籤",
    reason="because why rationale basis evidence signal note notes priority estimate points id no # "
    "依據 根據 理由 原因 佐證 證據 驗證方式 驗收標準 備註 優先級 優先順序 編號 序號",
)
_NAME = (
    r"(?:信心(?:度|水准|指数)?|把握度?|[机概几]率|可能性"
    r"|confiden(?:ce|t)|probability|likelihood|chance|sure|likely)"
)
_NUMBER = r"(?<![\d.])(\d{1,3}(?:\.\d+)? ?%|0?\.\d+|[一二三四五六七八九]成五?|\d成)"
_FIGURES = (
    re.compile(rf"(?:{_NAME}|\bp ?=)[\s:=~*约为是有]{{0,6}}(?:of |about )?{_NUMBER}"),
    re.compile(rf"{_NUMBER} ?的?(?:{_NAME}|机会)"),
)
_BARE_FIGURE = re.compile(rf"[(\[【] ?{_NUMBER} ?[)\]】]")
_LEVEL = re.compile(
    r"(?:信心度?|把握度?|confidence)[\s:*]{0,4}(高|中|低|high|medium|low)"
    r"|(高|中|低|high|medium|low) ?(?:信心|confidence)"
)
_LEVELS = {"high": 0.85, "medium": 0.6, "low": 0.35}
# Sherman Kent's words of estimative probability, the surest first.
_WORDS = (
    (re.compile(r"almost certain|几乎(?:确定|肯定|一定)"), 0.93),
    (re.compile(r"(?:very|highly) (?:un)?likely|极有?可能|非常可能"), 0.85),
    (
        re.compile(r"\b(?:(?:un)?likely|probably)\b|很有?可能|不太可能|大概率|可望|有望|应该会"),
        0.75,
    ),
    (re.compile(r"\b(?:possibly|maybe|perhaps|might)\b|也许|或许|(?<![尽不])可能(?!性)"), 0.5),
)
# "X is unlikely to ship" claims that it will not, whereas "Ship X (unlikely)" doubts its own claim.
_DOUBTED = re.compile(r"\((?:very )?(?:unlikely|不太可能)\)")
_HASHTAG = re.compile(r"(?<![\w/&#-])#([^\W\d][\w-]{0,40})")
_RISK = re.compile(
    r"(?:风险(?:等级)?|\brisk) ?: ?(高|中|低|high|medium|low)|[(\[【](高|中|high|medium)[ -]?(?:风险|risk)"
)

Details = Mapping[str, str]
"""What a plan's row or sub-items say: its `probability`, `person`, `deadline`, `risk` or `tags`."""


def detail_named(label: str) -> str | None:
    return _DETAILS.get(fold(label))


def probability_in(text: str, details: Details, *, is_forecast: bool) -> float | None:
    """A bare "(80%)" is a confidence only in a forecast. In a plan it may be the progress made."""
    words = folded(text)
    if stated := details.get("probability"):
        words = f"confidence: {folded(stated)} ({folded(stated)}) {words}"
    patterns = (*_FIGURES, _BARE_FIGURE) if is_forecast else _FIGURES
    for pattern in patterns:
        if (found := pattern.search(words)) and (value := _figure(found[1])) <= 1:
            return value
    if level := _LEVEL.search(words):
        return _LEVELS[RISK_TIERS[level[1] or level[2]]]
    if _DOUBTED.search(words):
        return 0.25
    return next((value for pattern, value in _WORDS if pattern.search(words)), None)


def _figure(written: str) -> float:
    if "成" in written:
        tenths = (
            int(written[0]) if written[0].isdecimal() else " 一二三四五六七八九".index(written[0])
        )
        return round(tenths / 10 + 0.05 * written.endswith("成五"), 2)
    return round(float(written[:-1]) / 100, 4) if written.endswith("%") else float(written)


def risk_in(text: str, details: Details) -> str | None:
    found = _RISK.search(folded(text))
    return RISK_TIERS.get(fold((found[1] or found[2]) if found else details.get("risk", "")))


def tags_in(text: str, details: Details) -> list[str]:
    return [*_HASHTAG.findall(text), *filter(None, [details.get("tags")])]
