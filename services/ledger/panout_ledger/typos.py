"""Tells a slip of the keyboard from a change of meaning. In doubt, it is a change of meaning."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

from panout.text.chinese import simplified

_TOKEN = re.compile(
    r"[^\W\d_\u3400-\u9fff]+(?:'[a-z]+)?|\d+(?:[.,:/-]\d+)*|[\u3400-\u9fff]|[<>≤≥%$+#]"
)
_MOST_SLIPS = 2
_WEIGHTY_WORDS = frozenset(
    """no not nor non none never neither cannot without fail fails less fewer more most least over
    under one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty
    sixty hundred thousand million billion half once twice all any few first second third last next
    and or if unless in on off up down before after""".split()  # noqa: SIM905
)
# Negations, numbers, dates, and characters whose opposite is one other character.
_WEIGHTY_CHARACTERS = frozenset(
    "不没未无非否别勿免难零〇一二两三四五六七八九十百千万亿半几全部首末初次本今明日周月年"
    "上下前后内外出入进退增减加删升降涨跌高低多少大小早晚快慢开关启停成败买卖收发新旧或"
)
_NAME = re.compile(r"[小阿老].|.(?:先生|小姐|经理|总|董|哥|姐|老师|公司|银行|科技)")


def is_typo(before: str, after: str, names: Iterable[str] = ()) -> bool:
    """True if the change leaves every negation, number and name as it was."""
    old, new = _plain(before), _plain(after)
    for name in map(_plain, names):
        if old.casefold().count(name.casefold()) != new.casefold().count(name.casefold()):
            return False
    if _NAME.findall(old) != _NAME.findall(new):
        return False
    old_words, new_words = _TOKEN.findall(old), _TOKEN.findall(new)
    matcher = SequenceMatcher(
        None,
        [it.casefold() for it in old_words],
        [it.casefold() for it in new_words],
        autojunk=False,
    )
    edits = [
        (old_words[old_from:old_to], new_words[new_from:new_to])
        for kind, old_from, old_to, new_from, new_to in matcher.get_opcodes()
        if kind != "equal"
    ]
    # Two Chinese characters make a word, so only one may change, or two change places.
    characters = [(lost, gained) for lost, gained in edits if not "".join(lost + gained).isascii()]
    if len(characters) > 1 and not _one_apart("".join(old_words), "".join(new_words)):
        return False
    return len(edits) <= _MOST_SLIPS and all(_is_slip(lost, gained) for lost, gained in edits)


def _plain(text: str) -> str:
    return simplified(unicodedata.normalize("NFKC", text).replace("’", "'"))


def _is_slip(lost: list[str], gained: list[str]) -> bool:
    old, new = "".join(lost), "".join(gained)
    if old.casefold() == new.casefold() and not any(map(str.isdigit, old)):
        return True
    if any(map(_carries_meaning, lost + gained)):
        return False
    if not (old + new).isascii():
        return len(old) <= 1 and len(new) <= 1
    if not (old and new):
        return (old or new).casefold() in ("a", "an", "the", "be", "to")
    # People seldom mistype a word's first letter, and `hire` is one letter from `fire`.
    return old[0] == new[0] and _one_apart(old.casefold(), new.casefold())


def _carries_meaning(word: str) -> bool:
    plain = word.casefold()
    is_name = word != plain and sorted(plain) != sorted("the")
    is_weighty = plain in _WEIGHTY_WORDS or plain in _WEIGHTY_CHARACTERS or plain.endswith("n't")
    return is_name or is_weighty or not word.isalpha()


def _one_apart(old: str, new: str) -> bool:
    """By one letter added, dropped or changed, or by two that have changed places."""
    while old and new and old[0] == new[0]:
        old, new = old[1:], new[1:]
    while old and new and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    return (len(old) <= 1 and len(new) <= 1) or (len(old) == 2 and old == new[::-1])
