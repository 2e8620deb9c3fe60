"""The bundled bilingual suite. Its labels are a model's.

A scenario in suite/*.yaml is one prediction with several cases, each a project of its own:

    - KIND VERDICT[/OUTCOME]: ["SOURCE OPTION…| text", …]

SOURCE is commit, chat, task, file or signal. The options are `day=` (from the prediction, whose
window is ten days), `id=`, `by=`, `status=`, `job=`, `review=`, `type=` and `bare` (a deliverable
with no file). Unrelated records join each case: two, or two thousand when its kind is `crowd`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from itertools import product
from typing import Any, Literal

import yaml

from panout.evidence import Evidence, SourceType
from panout.judgement import Outcome, Verdict
from panout.prediction import Prediction, RiskTier
from panout.text.reasons import language_of
from panout_lab.corpus import Answer, Corpus

Split = Literal["regression", "untuned"]
SPLITS: tuple[Split, ...] = ("regression", "untuned")

# The examiner is tuned on the first file of the regression part, and weighed on the second.
_FILES = {"regression": ("regression", "calibration"), "untuned": ("untuned",)}
_PREDICTED_AT = datetime(2026, 6, 1, 1, tzinfo=UTC)
_WINDOW = timedelta(days=10)
_SOURCES = {
    "commit": SourceType.GITHUB_COMMIT,
    "chat": SourceType.PERSON_REFLECTION,
    "task": SourceType.ACTION_ITEM,
    "file": SourceType.DELIVERABLE,
    "signal": SourceType.SIGNAL,
}
_FEW = ["commit| chore: tidy the editor settings", "chat| 下午三點有人要訂飲料嗎"]
_AREAS = "search,catalog,profile,inbox,cart,gallery,calendar,admin,reports,checkout"
_CHORES = "fix,refactor,speed up,add tests for,document,simplify,restyle,log,rename,cache"
_OBJECTS = "header,empty state,sorting,tooltips,date format,icons,paging,filters,errors,badges"
_AREAS_ZH = "搜尋頁,商品目錄,個人頁,收件匣,購物車,相簿,行事曆,後台,報表,會員中心"
_OBJECTS_ZH = "標題,空白畫面,排序,提示文字,日期格式,圖示,分頁,篩選,錯誤訊息,徽章"
_REMARKS = "修好了,改完了,明天處理,有人看過嗎,還在測,已更新,怪怪的,先不改,需要設計,討論過了"


@dataclass(frozen=True)
class SuiteCase:
    scenario: str
    split: Split
    source: SourceType
    language: Literal["zh-TW", "en", "mixed"]
    prediction: Prediction
    own_records: tuple[Evidence, ...]
    background: tuple[Evidence, ...]
    answer: Answer
    """Its `kind` is the case's type: done, planned, twin, reverted and so on."""

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return self.own_records + self.background


def load_suite(split: Split) -> list[SuiteCase]:
    return [case for name in _FILES[split] for case in load_cases(name, split)]


def load_cases(name: str, split: Split = "regression") -> list[SuiteCase]:
    source = files(__package__).joinpath(f"{name}.yaml").read_text("utf-8")
    return [
        _case(split, scenario, number, *next(iter(case.items())))
        for scenario in yaml.load(source, yaml.CSafeLoader)
        for number, case in enumerate(scenario["cases"], 1)
    ]


def as_corpus(name: str, cases: list[SuiteCase]) -> Corpus:
    return Corpus(
        name,
        [case.prediction for case in cases],
        [record for case in cases for record in case.evidence],
        [case.answer for case in cases],
    )


def _case(split: Split, scenario: dict[str, Any], number: int, label: str, lines: Any) -> SuiteCase:
    name = f"{scenario['scenario']}-{number}"
    kind, expected = label.split()
    verdict, _, outcome = expected.replace("review", Verdict.NEEDS_HUMAN_REVIEW).partition("/")
    prediction = Prediction(
        prediction_id=name,
        project_id=name,
        predicted_at=_PREDICTED_AT,
        prediction_text=scenario["prediction"],
        expected_signal_type=scenario["expects"],
        expected_by=(_PREDICTED_AT + _WINDOW).date(),
        risk_tier=RiskTier.LOW,
        owner_profile_id=scenario.get("owner"),
        hermes_job_id=scenario.get("job"),
    )
    lines = [lines] if isinstance(lines, str) else lines
    records = [_record(prediction, line, f"r{n}", 1 + n) for n, line in enumerate(lines)]
    filler = _crowd() if kind == "crowd" else _FEW
    background = [
        _record(prediction, line, f"b{n}", 0.5 + 9 * n / len(filler))
        for n, line in enumerate(filler)
    ]
    languages = {language_of(t) for t in (scenario["prediction"], *(r.text for r in records))}
    return SuiteCase(
        scenario=scenario["scenario"],
        split=split,
        source=records[0].source_type,
        language=languages.pop() if len(languages) == 1 else "mixed",
        prediction=prediction,
        own_records=tuple(records),
        background=tuple(background),
        answer=Answer(
            prediction_id=name,
            verdict=Verdict(verdict),
            kind=kind,
            source_ids=tuple(r.source_id for r in records) if verdict == Verdict.HIT else (),
            outcome=Outcome(outcome) if outcome else None,
        ),
    )


def _record(prediction: Prediction, line: str, source_id: str, day: float) -> Evidence:
    head, _, text = line.partition("| ")
    source, *settings = head.split()
    options = dict(setting.partition("=")[::2] for setting in settings)
    has_file = source == "file" and "bare" not in options
    signal_type = options.get("type", prediction.expected_signal_type)
    return Evidence(
        source_type=_SOURCES[source],
        source_id=options.get("id", source_id),
        project_id=prediction.prediction_id,
        event_time=_PREDICTED_AT + timedelta(days=float(options.get("day", day)), seconds=day),
        text=text,
        signal_type=signal_type if source == "signal" else None,
        profile_id=options.get("by"),
        status=options.get("status"),
        hermes_job_id=options.get("job"),
        review_id=options.get("review"),
        url="https://example.com/file" if has_file else None,
    )


def _crowd() -> list[str]:
    def every(*choices: str) -> Iterator[tuple[str, ...]]:
        return product(*(choice.split(",") for choice in choices))

    commits = (f"commit| {c} {a} {o}" for o, c, a in every(_OBJECTS, _CHORES, _AREAS))
    messages = (f"chat| {a}的{o}{r}" for o, r, a in every(_OBJECTS_ZH, _REMARKS, _AREAS_ZH))
    return [line for pair in zip(commits, messages, strict=True) for line in pair]
