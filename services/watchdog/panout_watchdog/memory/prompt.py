"""The learning memory as Markdown for a prompt, within a budget of characters."""

import json
import re
from collections.abc import Sequence

from panout.i18n import Language, has, say
from panout.rules.status import SETTLED
from panout_watchdog.memory.lessons import Lesson
from panout_watchdog.memory.mistakes import CAUSES
from panout_watchdog.memory.recall import Memory, Recalled

DEFAULT_BUDGET = 4000
LEAST_BUDGET = 500

# What could open or close a tag or a fence, or start a line. `a > b` and `< 5` can do none of it.
_UNSAFE = re.compile(r"<(?![\s=]*\d)|[`\x85\u2028\u2029]")


def quoted(text: str) -> str:
    """A JSON string in which nothing can close the tag or start a line."""
    escaped = _UNSAFE.sub(lambda it: f"\\u{ord(it[0]):04x}", json.dumps(text, ensure_ascii=False))
    return f"<data>{escaped}</data>"


def _line(item: Recalled, language: Language) -> str:
    about = [str(item.expected_by)]
    if item.claim_kind:
        about.append(say(f"mistake_kind.{item.claim_kind}", language))
    if item.status in ("miss", "partial") and item.outcome in CAUSES:
        about.append(say(f"mistake.{item.outcome}", language))
    if item.overruled:
        about.append(say("prompt.overruled", language, verdict=item.overruled))
    elif item.is_checked:
        about.append(say("prompt.checked", language))
    elif item.status in SETTLED:
        about.append(say("prompt.unchecked", language))
    elif has(why_open := f"prompt_open.{item.outcome}"):
        about.append(say(why_open, language))
    line = f"- {item.status} ({'; '.join(about)}): {quoted(item.prediction_text or item.prediction_id)}"
    if item.reason:
        line += say("prompt.reason", language, text=quoted(item.reason))
    if item.evidence:
        line += say("prompt.evidence", language, text=quoted(item.evidence))
    return line


def _lesson(lesson: Lesson, memory: Memory, language: Language) -> str:
    caveat = (
        say("prompt.some_unchecked", language, n=lesson.unchecked) if lesson.unchecked else None
    )
    advice = quoted(lesson.advice) if lesson.is_edited else lesson.advice
    cited = (quoted(memory.cited.get(id_) or id_) for id_ in lesson.prediction_ids[:2])
    return " ".join(filter(None, ["-", lesson.finding, caveat, advice, *cited]))


def memory_as_markdown(memory: Memory, language: Language, budget: int = DEFAULT_BUDGET) -> str:
    """Over budget, the longest section loses its last line. People's notes go last of all."""
    notes = [
        f"- {name}: {quoted(text)}"
        for name, value in memory.notes
        for text in ([value] if isinstance(value, str) else value)
        if text
    ]
    shown: set[str] = set()

    def once(items: Sequence[Recalled]) -> list[str]:
        new = [each for each in items if each.prediction_id not in shown]
        shown.update(each.prediction_id for each in new)
        return [_line(each, language) for each in new]

    # A section is cut from its end, and a hit teaches least.
    last_review = sorted(
        memory.last_review, key=lambda each: each.status == "hit" and not each.overruled
    )
    from_ledger = {
        "last_review": once(last_review),
        "follow_ups": once(memory.open_follow_ups),
        "lessons": [_lesson(lesson, memory, language) for lesson in memory.lessons],
        "decisions": once(memory.decisions),
        "misses": once(memory.recent_misses),
    }
    left_out = 0
    while True:
        parts = [
            "\n".join([f"## {say(f'prompt.{title}', language)}", *lines])
            for title, lines in {"notes": notes, **from_ledger}.items()
            if lines
        ]
        omissions = [
            say(key, language, n=count)
            for key, count in (("prompt.left_out", left_out), ("prompt.withheld", memory.withheld))
            if count
        ]
        text = "\n\n".join([say("prompt.opening", language), *parts, *omissions]) + "\n"
        if len(text) <= budget or not parts:
            return text
        (max(from_ledger.values(), key=lambda lines: sum(map(len, lines))) or notes).pop()
        left_out += 1
