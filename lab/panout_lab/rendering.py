"""A report as Markdown, and as one self-contained HTML page with plots."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from panout.errors import InvalidInput
from panout.i18n import Language, Message, gettext, msg, say, translated, worded
from panout.stats.estimates import Estimate
from panout_lab.metrics import Metrics, Point
from panout_lab.report import BackendReport, Report, Split
from panout_lab.runs import READINGS_FILE, Run

_COLUMNS = {
    "decided": (msg("Decided"), ".0%"),
    "accuracy": (msg("Right when decided"), ".1%"),
    "false_hits": (msg("False hits"), ".1%"),
    "confident_errors": (msg("Confident errors"), ".1%"),
    "brier_score": (msg("Brier"), ".3f"),
    "log_loss": (msg("Log loss"), ".2f"),
    "calibration_error": (msg("Calibration error"), ".3f"),
}
_METRIC_HEADERS = (msg("Cases"), *(label for label, _ in _COLUMNS.values()))
_MARKUP = re.compile(r"[\\`*\[\]<>|&]")
_pages = Environment(loader=PackageLoader("panout_lab"), autoescape=True, undefined=StrictUndefined)


@dataclass(frozen=True)
class Table:
    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    is_detail: bool = False


@dataclass(frozen=True)
class Plot:
    title: str
    x_label: str
    y_label: str
    lines: dict[str, list[Point]]

    @property
    def top(self) -> float:
        highest = max(
            (point.y.value or 0 for line in self.lines.values() for point in line), default=0
        )
        return next(top for top in (0.1, 0.2, 0.5, 1) if highest <= top)


@dataclass(frozen=True)
class Section:
    title: str
    tables: list[Table]
    plots: Sequence[Plot] = ()


def _shown(estimate: Estimate, style: str) -> str:
    if estimate.value is None:
        return msg("unknown")
    interval = "–".join(format(end, style) for end in estimate.interval or ())
    return format(estimate.value, style) + (f"\n({interval})" if interval else "")


def _cells(metrics: Metrics) -> list[object]:
    return [
        metrics.cases,
        *(_shown(getattr(metrics, name), style) for name, (_, style) in _COLUMNS.items()),
    ]


def _split_section(name: str, splits: dict[str, Split]) -> Section:
    overall = [
        [
            backend,
            *_cells(split.overall),
            "–".join(map(str, split.working_thresholds or ())) or msg("none"),
        ]
        for backend, split in splits.items()
    ]
    tables = [
        Table(
            msg("Overall"),
            (msg("Backend"), *_METRIC_HEADERS, msg("Link thresholds that work")),
            overall,
        )
    ]
    for by, title, label in (
        ("source", msg("By source"), msg("Source")),
        ("language", msg("By language"), msg("Language")),
        ("kind", msg("By case type"), msg("Case type")),
    ):
        rows = [
            [backend, worded(value, "{slice}", slice=value), *_cells(each)]
            for backend, s in splits.items()
            for value, each in s.slices[by].items()
        ]
        tables.append(Table(title, (msg("Backend"), label, *_METRIC_HEADERS), rows, True))
    errors = {
        backend: [
            Point(x=t.threshold, y=Estimate(value=t.error))
            for t in split.sweep
            if t.error is not None
        ]
        for backend, split in splits.items()
    }
    plots = [
        Plot(
            msg("Risk and coverage"),
            msg("share decided, surest first"),
            msg("error"),
            {b: s.risk_coverage for b, s in splits.items()},
        ),
        Plot(
            msg("Calibration"),
            msg("stated probability"),
            msg("share that were hits"),
            {b: s.reliability for b, s in splits.items()},
        ),
        Plot(msg("Threshold sweep"), msg("link threshold"), msg("error"), errors),
    ]
    return Section(msg("Split: {name}", name=name), tables, plots)


def _running(backend: BackendReport) -> list[object]:
    if backend.not_executed:
        return [backend.name, msg("NOT EXECUTED"), *[""] * 4, backend.not_executed]
    return [
        backend.name,
        backend.repeats,
        _shown(Estimate(value=backend.self_agreement), ".1%"),
        _shown(backend.flip_rate, ".1%"),
        msg(
            "{median:.3f} s, {slow:.3f} s", median=backend.median_seconds, slow=backend.p95_seconds
        ),
        f"{backend.cost:.4f}",
        "; ".join(f"{count} × {cause}" for cause, count in backend.failures.items()) or msg("none"),
    ]


def sections_of(report: Report) -> Iterator[Section]:
    for name in dict.fromkeys(name for backend in report.backends for name in backend.splits):
        yield _split_section(
            name, {b.name: b.splits[name] for b in report.backends if name in b.splits}
        )
    headers = (
        msg("Backend"),
        msg("Repeats"),
        msg("Self-agreement"),
        msg("Flip rate"),
        msg("Latency (median, p95)"),
        msg("Cost"),
        msg("Could not tell"),
    )
    yield Section(
        msg("Running"),
        [
            Table(
                msg("Stability, latency and cost"), headers, [_running(b) for b in report.backends]
            )
        ],
    )
    for each in report.comparisons:
        rows = [
            [
                c.prediction_id,
                c.prediction_text,
                c.split,
                c.truth,
                c.before,
                c.after,
                msg("worse") if c.is_worse else "",
            ]
            for c in each.changes
        ]
        summary = msg(
            "{count} of {paired} cases changed (sign test p = {p:.2g})",
            count=len(rows),
            paired=each.paired,
            p=each.p_value,
        )
        table = Table(
            summary,
            (
                msg("Case"),
                msg("Prediction"),
                msg("Split"),
                msg("Truth"),
                msg("Before"),
                msg("After"),
                "",
            ),
            rows,
        )
        verdict = msg("REGRESSION") if each.is_regression else msg("no regression")
        yield Section(
            msg(
                "{backend} against the saved {baseline}: {verdict}",
                backend=each.backend,
                baseline=each.baseline,
                verdict=verdict,
            ),
            [table],
        )


def _text(value: object) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))


def as_markdown(report: Report) -> str:
    lines = [
        f"# {_text(report.dataset)}: {report.mode} run of {report.made_at:%Y-%m-%d %H:%M} UTC",
        "",
    ]
    lines += ["Brackets hold 95% intervals.", ""]
    for section in sections_of(report):
        lines += [f"## {_text(section.title)}", ""]
        for table in section.tables:
            rows = [table.headers, ["---"] * len(table.headers), *table.rows]
            lines += [
                f"### {table.title}",
                "",
                *(f"| {' | '.join(map(_text, row))} |" for row in rows),
                "",
            ]
    return "\n".join(
        [
            *lines,
            "## What this run does not show",
            "",
            *(f"- {_text(each)}" for each in report.not_shown),
            "",
        ]
    )


def as_html(report: Report, language: Language = "en") -> str:
    def shown(cell: object) -> object:
        return translated(cell, language) if isinstance(cell, Message) else cell

    return _pages.get_template("report.html").render(
        report=report,
        sections=sections_of(report),
        language=language,
        shown=shown,
        t=lambda key, **values: say(key, language, **values),
        not_shown=[gettext(each, language) for each in report.not_shown],
    )


def save(folder: Path, run: Run, report: Report) -> None:
    files = {
        READINGS_FILE: run.model_dump_json(),
        "report.json": report.model_dump_json(),
        "report.md": as_markdown(report),
        "report.html": as_html(report),
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")
    except OSError as error:
        raise InvalidInput(f"cannot write to {folder}: {error.strerror}") from None
