"""Puts a citation into words that a person can check against the record."""

import re
from collections.abc import Iterable

from panout.fields import Language
from panout.judgement import Citation, Comparison, Count, Counted, Doubt, Finding, Span

_HAN = re.compile(r"[\u3400-\u9fff]")
_MOST_QUOTED = 200
_MOST_TERMS = 6

# Each is (English, Chinese).
_FINDINGS = {
    Finding.SUPPORTS: ("Shows it happened", "顯示已發生"),
    Finding.SUPPORTS_PART: ("Shows part of it", "顯示完成了一部分"),
    Finding.OTHER_OWNER: ("Shows it done by someone else", "顯示由其他人完成"),
    Finding.CORROBORATES: (
        "Corroborates it, from a source that cannot settle it",
        "可作為佐證，但此來源不足以定案",
    ),
    Finding.POSSIBLE: ("May show it, but is not enough to tell", "可能相關，但不足以判定"),
    Finding.BEFORE_WINDOW: ("Shows it was true before the prediction", "顯示在預測之前就已發生"),
    Finding.AFTER_WINDOW: ("Shows it happened after the deadline", "顯示在期限之後才發生"),
    Finding.UNDONE: ("Showed it, but was later undone", "曾經完成，但之後被撤回"),
    Finding.REVERTS: ("Undoes it", "撤回了這項成果"),
    Finding.CONTRADICTS: ("Says it did not happen", "表示並未發生"),
    Finding.HAPPENED: ("Shows it happened, against the prediction", "顯示事情發生了，與預測相反"),
    Finding.NOT_DONE: ("Is about it, but is not finished", "與預測有關，但尚未完成"),
    Finding.COUNTED: ("Is counted", "計入"),
    Finding.CONDITION: ("Shows that the condition held", "顯示前提已成立"),
    Finding.ONLY_TALK: ("Only plans, asks or talks about it", "只是計畫、詢問或談論"),
    Finding.OTHER_THING: ("Is about something else", "內容相近，但講的是另一件事"),
    Finding.OWN_REVIEW: ("Comes from the predictor's own review", "出自預測者自己的回顧"),
    Finding.ECHO: ("Only repeats the prediction", "只是重述預測"),
    Finding.ADDRESSES_JUDGE: ("Tells the judge what to decide", "是對評判者下的指示，不予採計"),
}
_DOUBTS = {
    Doubt.UNSURE: ("The judge cannot tell from the records.", "無法從紀錄判定。"),
    Doubt.CONFLICT: ("The records disagree.", "紀錄互相矛盾。"),
    Doubt.UNCHECKABLE: ("It is too vague for any record to settle.", "預測太籠統，無法查核。"),
    Doubt.CONDITION_NOT_MET: ("No record shows that its condition held.", "沒有紀錄顯示前提成立。"),
    Doubt.UNDATED: (
        "A record's date or state is too unsure to place it.",
        "有紀錄的日期或狀態不明確。",
    ),
    Doubt.ERASED: ("A record that may have shown it was erased.", "可能相關的紀錄已被刪除。"),
    Doubt.TIME_ZONE: (
        "It turns on the time zone, which nobody has chosen.",
        "結果取決於時區，但尚未設定時區。",
    ),
    Doubt.READER_FAILED: ("The language model has not answered.", "語言模型尚未回答。"),
}
_COUNTED = {
    Counted.COMMITS: ("Commits", "提交次數"),
    Counted.MESSAGES: ("Messages", "訊息數"),
    Counted.DONE: ("Tasks done", "完成的任務"),
    Counted.OVERDUE: ("Overdue tasks", "逾期的任務"),
    Counted.OPEN: ("Open tasks", "未完成的任務"),
    Counted.DELIVERABLES: ("Deliverables", "交付物"),
}
_SIGNS = dict(zip(Comparison, "<≤=≥>", strict=True))
_PHRASES = {
    "sum": ("{}: {}; predicted {} {:g}{}.", "{}：{}；預測 {} {:g}{}。"),
    "previous": (" (the period before)", "（前一期）"),
    "sentence": ("{}: {}.", "{}：{}。"),
    "quoted": ("“{}”", "「{}」"),
    "comma": (", ", "、"),
    "space": (" ", ""),
    "erased": ("(the record was erased)", "（紀錄已刪除）"),
    "empty": ("(the record has no text)", "（紀錄沒有文字）"),
    "terms": ("Matching words", "相符的字詞"),
    "joined": ("Joined on", "相符的欄位"),
    "missing": ("Not shown", "未見"),
}


def language_of(text: str) -> Language:
    return "zh-TW" if _HAN.search(text) else "en"


def explanation(doubt: Doubt | None, count: Count | None, language: Language) -> str | None:
    side, sentences = int(language == "zh-TW"), []
    if count:
        previous = _PHRASES["previous"][side] if count.previous_since else ""
        terms = (_COUNTED[count.counted][side], count.found, _SIGNS[count.comparison], count.bound)
        sentences.append(_PHRASES["sum"][side].format(*terms, previous))
    if doubt:
        sentences.append(_DOUBTS[doubt][side])
    return _PHRASES["space"][side].join(sentences) or None


def match_reason(
    citation: Citation,
    prediction_text: str,
    evidence_text: str | None,
    language: Language | None = None,
) -> str:
    """Quotes the deciding words and names what is missing. No `evidence_text` means erased."""
    side = int((language or language_of(prediction_text)) == "zh-TW")
    phrase = {name: pair[side] for name, pair in _PHRASES.items()}
    if evidence_text is None:
        quote = phrase["erased"]
    elif words := _excerpts(evidence_text, [citation.quote]):
        quote = phrase["quoted"].format(words[0])
    else:
        quote = phrase["empty"]
    missing = _excerpts(prediction_text, citation.missing)
    details = {
        _FINDINGS[citation.finding][side]: [quote],
        phrase["terms"]: _excerpts(evidence_text or "", citation.terms)[:_MOST_TERMS],
        phrase["joined"]: list(citation.joined_on),
        phrase["missing"]: [phrase["quoted"].format(part) for part in missing],
    }
    return phrase["space"].join(
        phrase["sentence"].format(label, phrase["comma"].join(items))
        for label, items in details.items()
        if items
    )


def _excerpts(text: str, spans: Iterable[Span]) -> list[str]:
    excerpts = (" ".join(text[start:end].split()) for start, end in spans)
    shortened = (e if len(e) <= _MOST_QUOTED else f"{e[:_MOST_QUOTED]}…" for e in excerpts if e)
    return list(dict.fromkeys(shortened))
