"""Warnings about predictions that will be hard to judge, each with its fix.

Advice never rejects a row. The rules lean towards silence: people stop reading warnings that
fire on good predictions.
"""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date

from panout.fields import digest
from panout.i18n import msg, worded
from panout.prediction import Prediction, SignalType
from panout.report import RowProblem
from panout.rules.coverage import SETTLED_BY

VAGUE = msg(
    "this is too vague to check; name the thing that will change and how, as in 'The checkout "
    "page will accept LINE Pay'"
)
BUNDLED = msg(
    "this makes several claims, and delivering only some is a partial; write one prediction for each"
)

_FILLER_WORDS = frozenset(
    """a an the it this that these some several various more less much many lot lots bit of to in
    on for with at by and or as is are be been will would may might could should shall going go
    goes get gets keep keeps stay make makes made making see have has we they our their there i
    maybe probably likely possibly hopefully soon later eventually next week month sprint things
    thing stuff something everything team project work works working progress improve improves
    improved improvement improvements better good well fine great smooth smoothly overall general
    generally continue continues forward ahead move moves moving track happen change changes
    update updates updated fix fixes fixed bug bugs issue issues problem problems done finish
    finished quality performance efficiency optimize optimise optimized significantly further
    steady expected planned morale communication tbd""".split()  # noqa: SIM905
)
_FILLER_CHINESE = (
    "專案|項目|團隊|大家|我們|整體|情況|狀況|事情|工作|進度|進展|進行|推進|進步|持續|繼續|應該|可能|"
    "也許|大概|或許|預計|預期|有望|順利|改善|改進|提升|提高|加強|優化|最佳化|調整|處理|完成|更新|修復|"
    "修正|問題|一些|一點|有所|相關|部分|各項|品質|效率|效能|表現|溝通|士氣|近期|未來|之後|很快|盡快|"
    "下週|本週|越來越|逐步|逐漸|穩定|明顯|不錯|良好|成果|變化|東西|方面|努力|發展|"
    "[會將要有更變得好的了很再能可在和與都也地些所]"
)
_ACTIONS_CHINESE = (
    "修復|修正|新增|支援|完成|上線|發布|發佈|部署|移除|更新|升級|重構|提交|交付|導入|加入|補上|寄出"
)
_ACTIONS_ENGLISH = (
    "fix|add|ship|release|deploy|remove|upgrade|migrate|publish|finish|deliver|launch|write|send"
)
_SECOND_CLAIM = re.compile(
    rf"(?:並且?|而且|同時|另外|此外|然後|以及|，也|，還|，再|[；;。、，])\s?[也還]?[會將]?(?:{_ACTIONS_CHINESE})(?![的後時前了])"
    r"|(?:並且|而且|另外|此外|同時|[；;])[^，。；;]{0,20}(?<!不)[會將]"
    rf"|(?:\band|;) (?:(?:also|then) )?(?:{_ACTIONS_ENGLISH}) (?!notes?\b|and\b|or\b)"
    r"|(?:\band|;) (?:[\w-]{1,30} ){0,4}will\b"
    r"|[\n ](?:2[.)]|\(2\)) |2、|（2）|②"
)
_FIRST_CLAIM = re.compile(rf"[會將]|{_ACTIONS_CHINESE}|\b(?:will|{_ACTIONS_ENGLISH})\b|1[.)、）]|①")
_JOINT = re.compile(r"[並而同另此然以，；;。、②]|and |2[.)）]")
_WORD = re.compile(rf"([a-z0-9]+)|{_FILLER_CHINESE}|([^\W_])")
_NOISE = re.compile(r"[,.!。、:;'\"`「」](?!\d)")


def is_vague(text: str) -> bool:
    """True when nothing is left once the words that fit any project are taken out."""
    specific = 0
    for found in _WORD.finditer(text.lower()):
        if (word := found[1] or found[2]) and word not in _FILLER_WORDS:
            specific += len(word)
            if specific >= 2:
                return False
    return True


def is_bundled(text: str) -> bool:
    """True when a claim is followed by another that has a verb of its own."""
    lowered = text.lower()
    if not _JOINT.search(lowered):
        return False
    first = _FIRST_CLAIM.search(lowered)
    return bool(first and _SECOND_CLAIM.search(lowered, first.end()))


def repeat_key(text: str) -> str:
    """Equal for texts that differ only in case, width, spacing or sentence punctuation."""
    plain = _NOISE.sub("", unicodedata.normalize("NFKC", text).casefold())
    return digest("".join(plain.split()))


def wording_advice(text: str) -> list[str]:
    """The warnings that need nothing but the text."""
    if is_vague(text):
        return [VAGUE]
    return [BUNDLED] if is_bundled(text) else []


def repeats(prediction_id: str) -> str:
    return msg(
        "this repeats the open prediction {prediction_id}, so one event would count twice; drop it, or say what is new",
        prediction_id=prediction_id,
    )


def already_true(source_id: str, day: date) -> str:
    return msg(
        "{source_id} shows that this was already true on {day}, so it cannot be a hit; predict the next step instead",
        source_id=source_id,
        day=day,
    )


def no_source(project_id: str, expected_signal_type: str) -> str:
    if expected_signal_type == SignalType.ANY:
        return msg(
            "project {project_id} has no source, so this would never be observed; connect one",
            project_id=project_id,
        )
    kinds = worded(
        " or ".join(sorted(SETTLED_BY.get(expected_signal_type, ())))
        or f"{expected_signal_type} signals",
        "{signal_type}",
        signal_type=expected_signal_type,
    )
    return msg(
        "project {project_id} has no source of {kinds}, so this would never be observed; connect "
        "one, or expect another signal type",
        project_id=project_id,
        kinds=kinds,
    )


def wording_problems(rows: Iterable[tuple[int, Prediction]]) -> list[RowProblem]:
    return [
        RowProblem(row=row, field="prediction_text", message=message)
        for row, prediction in rows
        if prediction.prediction_text
        for message in wording_advice(prediction.prediction_text)
    ]
