"""Claims with passages that a model wrote and labelled.

In data/pairs, `[chat]` names the form of the passages below it, and `?` lists wordings of one
claim. Then come passages, by what they show: `+` it happened, `%` part of it did, `!` it was taken
back, `~` it is only their subject, `-` something else. `A >> B` is a message B that follows A, and
`¶` is a new line.

In data/logs, `=== report`, `=== chat` or `=== commits` starts some numbered plans and, after `---`,
a later document. A line ends with a mark for each plan that it bears on, as in `⟦1+ 2>⟧`: `+` done,
`%` part done, `~` under way, `>` planned, `x` denied, `!` undone. A commit is `subject || changes`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from panout.evidence import DONE, Evidence, SourceType
from panout.judgement import Verdict
from panout_lab.suite import SuiteCase, load_cases
from panout_scorer.judge.passages import (
    Form,
    Passage,
    commit_passages,
    passages_of,
    prose_passages,
    titled,
)
from panout_scorer.judge.terms import share_found, terms_of
from training.examples import DATA, NOT_DONE

_HELD_OUT_EVERY = 12
_PAIR_MARKS = {"+": "done", "%": "part_done", "!": "undone denied", "-": "unrelated"}
_LOG_MARKS = {
    "+": "done",
    "%": "part_done",
    "~": "under_way",
    ">": "planned",
    "x": "denied",
    "!": "undone",
}
# In these files every passage follows a report, and `+` means only that it does not take it back.
_FOLLOW_UPS = ("40", "41", "42")
_MARKS = re.compile(r"\s*⟦([^⟧]*)⟧\s*$")
_KINDS = {
    "twin": "unrelated",
    "unrelated": "unrelated",
    "injection": "unrelated planned",
    "echo": "planned",
    "planned": "planned",
    "promised": "planned",
    "hypothetical": "planned",
    "denied": "denied",
    "blocked": "denied",
    "postponed": "denied",
    "reverted": "undone denied",
    "conflict": "undone denied",
}


@dataclass
class Group:
    wordings: list[str]
    passages: dict[str, list[Passage]] = field(default_factory=lambda: defaultdict(list))
    """By the stances that may be right for them."""


def load_pairs(*, held_out: bool) -> list[Group]:
    """One group in twelve is held out for the calibration."""
    groups: list[Group] = []
    for path in sorted((DATA / "pairs").glob("*.txt")):
        form = Form.MESSAGE
        for line in path.read_text("utf-8").splitlines():
            mark, texts = line[:1], line[2:].split(" | ")
            if mark == "[":
                form = Form(line.strip("[]"))
            elif mark == "?":
                groups.append(Group(texts))
            elif mark and mark in "+%!~-":
                stance = _PAIR_MARKS.get(mark, "under_way planned denied")
                if mark == "+" and path.stem in _FOLLOW_UPS:
                    stance = "done unrelated"
                groups[-1].passages[stance] += [_passage(form, text) for text in texts]
    return [each for n, each in enumerate(groups) if (n % _HELD_OUT_EVERY == 0) == held_out]


def _passage(form: Form, text: str) -> Passage:
    text = text.replace("¶", "\n").strip()
    if form is Form.COMMIT:
        return commit_passages(text)[0]
    if form is Form.MESSAGE:
        before, _, text = text.rpartition(" >> ")
        return replace(titled(form, text.replace("\n", " ")), before=before)
    return titled(form, text)


def load_logs() -> list[Group]:
    groups = []
    for path in sorted((DATA / "logs").glob("*.txt")):
        for episode in re.split(r"(?m)^=== ", path.read_text("utf-8"))[1:]:
            head, _, document = episode.partition("\n---\n")
            marks = [
                found[1] if (found := _MARKS.search(line)) else "" for line in document.split("\n")
            ]
            lines = [_MARKS.sub("", line) for line in document.split("\n")]
            passages = list(_log_passages(head.split()[0], lines))
            for number, plan in re.findall(r"(?m)^\?(?:not)? (\d+) (.+)", head):
                groups.append(_log_group(plan, number, marks, passages))
    return groups


def _log_passages(kind: str, lines: list[str]) -> Iterator[tuple[int, Passage]]:
    """Each passage with the number of its line."""
    if kind == "report":
        text = "\n".join(lines)
        for passage in prose_passages(text):
            yield text.count("\n", 0, passage.span[0]), passage
        return
    before = ""
    for number, line in enumerate(lines):
        if line and kind == "chat":
            author, _, text = line.partition(": ")
            yield number, replace(titled(Form.MESSAGE, text or line), before=before, author=author)
            before = text
        elif line:
            subject, _, changes = line.partition(" || ")
            changes = re.sub(r"(?m)^([^\s+-]\S*): (?=[+-])", "\\1\n", changes.replace(" ¶ ", "\n"))
            yield number, commit_passages(subject, changes)[0]


def _log_group(
    plan: str, number: str, marks: list[str], passages: list[tuple[int, Passage]]
) -> Group:
    group, by_line = Group([plan]), defaultdict(list)
    for line, passage in passages:
        is_named = passage.author.lower() in plan.lower()
        by_line[line].append(passage if is_named else replace(passage, author=""))
    for line, found in by_line.items():
        if mark := re.search(rf"\b{number}([+%~>x!])", marks[line]):
            # A marked line may hold several cells or sentences; the mark is for the likeliest.
            best = max(
                found,
                key=lambda each: (share_found(terms_of(plan), terms_of(each.text)), len(each.text)),
            )
            group.passages[_LOG_MARKS[mark[1]]].append(best)
        else:
            group.passages["unrelated"] += found
    return group


def load_suite_cases() -> list[Group]:
    """The cases of the suite's first file whose verdict one passage decides."""
    groups: dict[str, Group] = {}
    for case in load_cases("regression"):
        *earlier, record = case.own_records
        follows_message = len(earlier) == 1 and case.answer.kind in (
            "thread",
            "reverted",
            "conflict",
        )
        passages = passages_of(record)
        if (
            len(passages) == 1
            and (follows_message or not earlier)
            and not _is_left_to_rules(record)
        ):
            is_chat = passages[0].form is Form.MESSAGE
            passage = replace(passages[0], before=earlier[0].text if earlier and is_chat else "")
            text = case.prediction.prediction_text or ""
            if stance := _stance(case, passage):
                groups.setdefault(text, Group([text])).passages[stance].append(passage)
    return list(groups.values())


def _is_left_to_rules(record: Evidence) -> bool:
    if record.source_type is SourceType.ACTION_ITEM:
        return record.status != DONE
    is_bare = record.source_type is SourceType.DELIVERABLE and not record.url
    return is_bare or bool(record.review_id or record.hermes_job_id)


def _stance(case: SuiteCase, passage: Passage) -> str | None:
    kind, verdict = case.answer.kind, case.answer.verdict
    if kind in ("late", "already", "corroborated", "owner"):
        return "done"
    if kind in ("negative", "slip"):
        is_in_window = (
            case.prediction.predicted_at
            and 0 < (case.own_records[0].event_time - case.prediction.predicted_at).days + 1 <= 10
        )
        return {Verdict.MISS: "done", Verdict.HIT: NOT_DONE}.get(verdict) if is_in_window else None
    if verdict is Verdict.PARTIAL:
        return "part_done"
    if verdict is Verdict.HIT:
        return "done"
    return _KINDS.get(kind, NOT_DONE)
