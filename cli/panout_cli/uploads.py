"""Sends files to a running Panout."""

from collections.abc import Sequence
from pathlib import Path

from panout.errors import InvalidInput, PanoutError, Unavailable
from panout.evidence import Evidence
from panout.extraction.notes import NOTES
from panout.extraction.preview import ReviewImport
from panout.intake import ReadOptions, format_of
from panout.intake.media_types import MEDIA_TYPES
from panout.limits import MAX_PAGE_SIZE
from panout.names import Names
from panout.prediction import Prediction
from panout.process.runtime import system_clock
from panout.report import ImportReport, RowProblem
from panout.rules.coverage import Coverage
from panout.settings import Settings
from panout_cli import vouching
from panout_cli.inputs import Encodings, file_bytes, moment, naming
from panout_cli.ledgers import About, files_of
from panout_cli.remote import as_the_server_reads, call
from panout_cli.terminal import complain, progress, report_problems
from panout_evidence import EXPORTS, Context, read_file

_RECORDS_PER_REQUEST = 500


class Upload:
    """Its methods say of each file whether every row was kept."""

    def __init__(
        self, settings: Settings, options: ReadOptions, encodings: Encodings, through: str | None
    ) -> None:
        self._settings, self._encodings = settings, encodings
        if (names := options.names) != Names():
            call(settings, "POST", "/names", json=names.model_dump())
            print(f"Named {len(names.projects)} projects and {len(names.people)} people.")
        self._options = as_the_server_reads(settings, options)
        complain("note", f"the time zone is {self._options.zone}")
        self._through = moment("--through", through, self._options)
        if self._through and self._through > system_clock():
            raise InvalidInput("--through is in the future")

    def ledger(self, given: Path, about: About) -> list[bool]:
        """One file that is refused does not stop a folder."""
        options, kept = self._encodings.applied(given, self._options), []
        for path in files_of(given, about.made_at):
            try:
                with naming(path):
                    kept.append(_reported(path, _send_ledger(self._settings, path, about, options)))
            except PanoutError as error:
                if path is given or isinstance(error, Unavailable):
                    raise
                complain("error", str(error))
                kept.append(False)
        return kept

    def evidence(self, paths: Sequence[Path], project: str | None) -> list[bool]:
        if not paths:
            return []
        # The ledger may have just brought new projects and owners.
        options = as_the_server_reads(self._settings, self._options)
        kept = []
        for given, path in [(each, path) for each in paths for path in files_of(each)]:
            own = self._encodings.applied(given, options)
            context = Context(system_clock(), own, through=self._through)
            with naming(path):
                report = _send_evidence(
                    self._settings, path, own.names.project_id(project), context
                )
            kept.append(_reported(path, report))
        if all(kept) and not self._through:
            self._advise()
        return kept

    def _advise(self) -> None:
        query = {"group": "unobserved", "limit": MAX_PAGE_SIZE}
        rows = call(self._settings, "GET", "/predictions", params=query)["items"]
        sources = call(self._settings, "GET", "/sources")["items"]
        coverage = [Coverage(**each) for source in sources for each in source["coverage"]]
        waiting = [Prediction(**row) for row in rows]
        for said in vouching.advice(
            waiting, coverage, {EXPORTS, NOTES}, self._options.zone, system_clock()
        ):
            complain("warning", said)


def _reported(path: Path, report: ImportReport) -> bool:
    is_written = isinstance(report, ReviewImport)
    report_problems(path, report.errors, report.warnings, "line" if is_written else "row")
    if isinstance(report, ReviewImport) and report.skipped:
        complain(
            "note",
            f"{path}: {len(report.skipped)} item(s) were not taken; `panout extract` lists them",
        )
    print(
        f"{path}: accepted_rows {report.accepted_rows}, duplicate_rows {report.duplicate_rows}, "
        f"schema_errors {report.schema_errors}"
    )
    return not report.errors


def _send_ledger(
    settings: Settings, path: Path, about: About, options: ReadOptions
) -> ImportReport:
    kind = format_of(path.name)
    query = {
        "encoding": options.encoding,
        "date_order": options.date_order,
        "name": path.name,
        "written_by": about.written_by,
        **about.fields,
    }
    answer = call(
        settings,
        "POST",
        "/ledger/import",
        content=file_bytes(path),
        headers={
            "Content-Type": next(media for media, each in MEDIA_TYPES.items() if each == kind)
        },
        params={name: value for name, value in query.items() if value},
    )
    return ReviewImport(**answer) if "written_by" in answer else ImportReport(**answer)


def _send_evidence(
    settings: Settings, path: Path, project: str | None, context: Context
) -> ImportReport:
    collected = read_file(path, project, context)
    records, reports = collected.records, []
    source: dict[str, object] = {"source": NOTES} if collected.are_notes else {}
    with progress(f"Sending {path.name}") as advance:
        for start in range(0, len(records), _RECORDS_PER_REQUEST):
            reports.append(_sync(settings, records[start : start + _RECORDS_PER_REQUEST], source))
            advance(start, len(records))
    # Coverage goes last, so an upload that is cut short covers nothing.
    for each in collected.coverage:
        for claim in _claims(each):
            _sync(settings, [], claim)
    warnings: list[RowProblem] = [
        w for report in reports for w in report.warnings if w.field == "project_id"
    ]
    return ImportReport(
        accepted_rows=sum(report.accepted_rows for report in reports),
        duplicate_rows=sum(report.duplicate_rows for report in reports),
        errors=tuple(collected.errors),
        warnings=(*collected.warnings, *dict.fromkeys(warnings)),
    )


def _claims(coverage: Coverage) -> list[dict[str, object]]:
    known: dict[str, object] = {
        "source": coverage.source,
        "project_id": coverage.project_id,
        "source_types": [coverage.source_type],
        "signal_types": sorted(coverage.signal_types),
    }
    spans = [
        {"synced_from": i.start.isoformat(), "synced_through": i.end.isoformat()}
        for i in coverage.intervals
    ]
    return [known | span for span in spans] or [known]


def _sync(
    settings: Settings, records: Sequence[Evidence], claim: dict[str, object]
) -> ImportReport:
    rows = [record.model_dump(mode="json", exclude_defaults=True) for record in records]
    return ImportReport(
        **call(settings, "POST", "/evidence/sync", json={"evidence": rows, **claim})
    )
