"""What a heading says about the items under it. The Chinese patterns are in Simplified script."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache

from panout.text.chinese import simplified


class Section(StrEnum):
    PLANS = "plans"
    CARRIED_OVER = "carried_over"
    UNDER_WAY = "under_way"
    THIS_PERIOD = "this_period"
    """A bare "This week", which lists plans after a "Last week", unless a "Next week" follows."""
    EARLIER_PERIOD = "earlier_period"
    OTHER = "other"


_PERIOD = r"(?:周|星期|礼拜|个?月|次|期|季|轮|阶段|回|个? ?(?:sprint|迭代|冲刺|版本))"
_ENGLISH_PERIOD = r"(?:week|sprint|month|time|meeting|iteration|cycle|quarter|period)(?:'?s)?\b"
_EARLIER = rf"[上前]一?个?{_PERIOD}|昨[天日]|(?<!since )\b(?:last|previous|past) {_ENGLISH_PERIOD}|\byesterday"
_CURRENT = rf"(?:本|这一?个?){_PERIOD}|今[天日]|\b(?:this|current) {_ENGLISH_PERIOD}|\btoday"
_COMING = (
    rf"(?<![以线])下一?个?{_PERIOD}|下一步|下步|接下来|明[天日]|未来|后续|即将"
    r"|\b(?:next|upcoming|coming|tomorrow|future|ahead|going forward|moving forward)\b(?![.-]js)"
)
_PLANS = (
    r"预[测计期定估]|计[划画]|规划|展望|待办|待[完处解确跟追执]|行动|目标|打算|[想将要]做|将要|要完成|分工|里程碑"
    r"|任务(?:清单|列表|安排|分配)|安排|交办|追踪事项|承诺"
    r"|\b(?:plans?|planned|planning|goals?|objectives?|predictions?|forecasts?|outlook|to[ -]?dos?"
    r"|action (?:items?|points?)|actions|follow[ -]?ups?|priorities|commitments?|milestones"
    r"|will|to be done|remaining|assignments|sprint backlog)\b|^action$"
)
# These outrank a word for plans, as in 計畫完成情況 or "Results of the plan".
_LOOKS_BACK = (
    r"已|完成(?:情况|状况|度|率)|达成|执行情况|回顾|检讨|偏差|结果|验证|总结|小结|实际"
    r"|\b(?:completed|achieved|accomplish\w*|results?|recap|retro\w*|met|review of|planning meeting)\b"
)
_CARRIED_OVER = r"未完成|没[做作][到完]|遗留|\b(?:not (?:done|finished|completed)|unfinished|carr(?:y|ied)[ -]?over)\b"
_UNDER_WAY = r"进行中|正在|\b(?:in[ -]progress|doing|ongoing|wip|working on)\b"
_OTHER = (
    r"完成|做完|做了|成果|进[度展]|产出|风险|问题|困难|阻碍|障碍|卡关|心得|感想|备注|附[录注件]|参考|摘要|概况|现况"
    r"|出席|与会|参[与加会]|缺席|议程|讨论|背景|依据|观察|数据指标|验收|燃尽|照片|人力|工时|散会"
    r"|\b(?:done|did|finished|shipped|progress|highlights?|updates?|summary|block\w+|risks?|issues"
    r"|challenges?|problems?|concerns?|notes?|questions?|attend\w+|participants|present|absent|agenda"
    r"|discussions?|decisions?|background|context|references?|links|resources|metrics|learn\w+"
    r"|conclusions?|thanks|out of scope|non-goals|acceptance criteria|ideas|parking lot"
    r"|capacity|velocity|stretch|definition of done)\b"
)
_WHEN_WE_MEET = r"下一?次(?:会议|开会|例会)(?:时间|日期|地点)?\W*$|\bnext (?:meeting|call|sync)\W*$"
_IN_ORDER = (
    (_WHEN_WE_MEET + r"|\bnon-goals", Section.OTHER),
    (_COMING, Section.PLANS),
    (_EARLIER, Section.EARLIER_PERIOD),
    (_CARRIED_OVER, Section.CARRIED_OVER),
    (_UNDER_WAY, Section.UNDER_WAY),
    (_LOOKS_BACK, Section.OTHER),
    (_PLANS, Section.PLANS),
    (_OTHER, Section.OTHER),
    (_CURRENT, Section.THIS_PERIOD),
)
_FILLER = (
    r"工作|事项|项目|内容|重点|任务|什么|情况|做|的|了|与|和|及|主要|[一二三四五六七八九十]、"
    r"|\b(?:what|are|is|we|i|the|of|for|my|our|up|steps?|items?|tasks?|work|on|and|week|s)\b"
)
_VOCABULARY = re.compile("|".join([*(pattern for pattern, _ in _IN_ORDER), _FILLER, r"[\W\d_]"]))
_RULES = [(re.compile(pattern), section) for pattern, section in _IN_ORDER]
_LONGEST = 120


def folded(text: str) -> str:
    """In lower case, half width and Simplified script, which is how patterns read it."""
    return simplified(unicodedata.normalize("NFKC", text).casefold().replace("’", "'"))


@lru_cache(maxsize=4096)
def section_of(heading: str) -> Section | None:
    """None for a heading that only names a person or a topic."""
    words = folded(heading[:_LONGEST])
    return next((section for pattern, section in _RULES if pattern.search(words)), None)


def is_stock_heading(text: str) -> bool:
    """Whether it has only the words of a heading, as 下週工作計畫 has and 下週完成登入頁 has not."""
    if len(text) > _LONGEST or section_of(text) is None:
        return False
    return not _VOCABULARY.sub("", re.sub(r"\([^()]*\)", "", folded(text)))


def names_next_period(heading: str) -> bool:
    return bool(
        re.search(
            rf"下一?个?{_PERIOD}|\bnext {_ENGLISH_PERIOD}|明[天日]|tomorrow",
            folded(heading[:_LONGEST]),
        )
    )


def names_a_later_time(heading: str) -> bool:
    return bool(
        re.search(rf"{_CURRENT}|{_COMING}|行动|待办|action|todo", folded(heading[:_LONGEST]))
    )


def is_advice(heading: str) -> bool:
    return bool(re.search(r"建议|recommend|suggest", folded(heading[:_LONGEST])))


def is_checklist(heading: str) -> bool:
    """Its boxes are conditions for any piece of work, and not work."""
    return bool(
        re.search(r"验收标准|definition of|acceptance criteria", folded(heading[:_LONGEST]))
    )


def is_resolution(heading: str, item: str) -> bool:
    """Minutes often list a task as a decision with a deadline."""
    deadline = r"[\d一二三四五六日底号] ?[以之]?前|\bby (?:\d|next|\w{3,6}day)"
    is_decision = re.search(r"决[议定]|结论|decision", folded(heading[:_LONGEST]))
    return bool(is_decision and re.search(deadline, folded(item)))


def is_forecast(heading: str) -> bool:
    return bool(re.search(r"预测|predict|forecast", folded(heading[:_LONGEST])))
