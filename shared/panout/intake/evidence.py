"""Reads evidence, and masks the secrets in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from panout.errors import InvalidInput
from panout.evidence import Evidence, SourceType
from panout.fields import digest
from panout.i18n import msg
from panout.intake import cells, completion, trackers
from panout.intake.columns import Columns
from panout.intake.documents import decode, json_document, json_lines
from panout.intake.options import Format, Gap, Parsed, ReadOptions
from panout.intake.rows import Fields, Layout, RowReader
from panout.intake.sheets import read_tables
from panout.intake.spelling import EVIDENCE_HEADERS, SIGNAL_TYPES, SOURCE_TYPES, fold, shown
from panout.intake.tables import Table, csv_table
from panout.limits import MAX_CHANGES_CHARS, MAX_EVIDENCE_CHARS, MAX_ID_CHARS
from panout.report import notice
from panout.rules.coverage import BEGINNING, Interval
from panout.text.masking import mask

_REQUIRED = ("source_type", "source_id", "project_id", "event_time", "text")


def read_evidence(data: bytes, format: Format, options: ReadOptions) -> Parsed[Evidence]:
    """JSON may be a list or `{"evidence": [...]}`. A tracker's export holds action items."""
    if format not in ("json", "jsonl"):
        recognise = Columns(EVIDENCE_HEADERS, options.columns).recognised
        return read_tables(data, format, options, recognise, partial(_read_table, options=options))
    if format == "jsonl":
        reader = _Reader(options)
        reader.rows.read_objects(json_lines(decode(data, options.encoding), options.max_rows))
        return reader.finish()
    document = json_document(data, options)
    tasks = trackers.json_tasks(document) if isinstance(document, dict) else None
    reader = _Reader(options, None if tasks is None else trackers.TASK_LIST)
    reader.rows.read_list(_listed(document) if tasks is None else tasks)
    return reader.finish()


def parse_evidence(items: Sequence[object], options: ReadOptions) -> Parsed[Evidence]:
    """For records from a program, whose own statuses are all those of unfinished work."""
    reader = _Reader(options)
    reader.rows.read_list(items)
    return reader.rows.parsed


def is_evidence_table(data: bytes, options: ReadOptions) -> bool:
    """Whether plain text has a table's header. A table drawn with bars belongs to a note."""
    table = csv_table(data, options, Columns(EVIDENCE_HEADERS, options.columns).recognised)
    return table.recognised >= 2 and not table.is_drawn


def _listed(document: object) -> list[object]:
    if isinstance(document, dict):
        document = [document] if "source_id" in document else document.get("evidence")
    if not isinstance(document, list):
        raise InvalidInput(msg('Expected a JSON list, or an object with a list under "evidence".'))
    return document


def _read_table(table: Table, options: ReadOptions) -> Parsed[Evidence]:
    tracker = trackers.tracker_of(table.header)
    columns = Columns(tracker.headers if tracker else EVIDENCE_HEADERS, options.columns)
    present = {field for _, field in columns.fields(table.header)}
    says_status = bool(present & completion.STATUS_FIELDS)
    if tracker and not options.date_order:
        options = replace(options, date_order=trackers.date_order_of(table))
    if not tracker and says_status and "source_type" not in {*present, *options.defaults}:
        tracker = trackers.TASK_LIST
    reader = _Reader(options, tracker, names_are_ids=bool(tracker) and "source_id" not in present)
    reader.rows.read_table(table)
    return reader.finish(says_status=says_status)


class _Reader:
    def __init__(
        self,
        options: ReadOptions,
        tracker: trackers.Tracker | None = None,
        *,
        names_are_ids: bool = False,
    ) -> None:
        self._options, self._tracker, self._names_are_ids = options, tracker, names_are_ids
        self._statuses = {fold(word): meaning for word, meaning in options.statuses.items()}
        self._gaps: dict[str | None, list[Interval]] = {}
        if unknown := set(self._statuses.values()) - set(completion.MEANINGS):
            choices = ", ".join(completion.MEANINGS)
            raise InvalidInput(
                msg(
                    "A status cannot mean {unknown}. Choose from {choices}.",
                    unknown=shown(min(unknown)),
                    choices=choices,
                )
            )
        stand_ins = dict.fromkeys(completion.TIME_FIELDS, "event_time")
        optional = {"source_id"} if names_are_ids else set()
        if tracker:
            defaults = {"source_type": SourceType.ACTION_ITEM.value, **options.defaults}
            options = replace(options, defaults=defaults)
            optional |= {"event_time"} if options.saved_at else set()
        layout = Layout(
            Evidence,
            tracker.headers if tracker else EVIDENCE_HEADERS,
            _cleaners(options),
            tuple(field for field in _REQUIRED if field not in optional),
            self._complete,
            text="text",
            computed=frozenset({"source_id", "event_time", "due_date", *stand_ins}),
            stand_ins=stand_ins,
        )
        self.rows = RowReader(layout, options)

    def _complete(self, fields: Fields) -> None:
        if self._names_are_ids and fields.get("text"):
            fields["source_id"] = digest(fields["text"])[:12]
        if body := fields.pop("body", None):
            fields["text"] = f"{fields.get('text', '')}\n\n{body}"
        if "profile_id" not in fields and (
            person := fields.get("assignee") or fields.get("author")
        ):
            fields["author"], fields["profile_id"] = person
        elif "author" in fields:
            fields["author"] = fields["author"][0]
        status = completion.status_of(fields, self._statuses)
        if fields.get("source_type") == SourceType.ACTION_ITEM:
            # Only a task list may lack dates altogether. Elsewhere a blank one is a fault.
            is_dated = completion.first_time(fields, *completion.TIME_FIELDS) is not None
            saved_at = self._options.saved_at if self._tracker or is_dated else None
            times = completion.timing(fields, status, saved_at)
            if times and status not in completion.MEANINGS:
                self._note_unclear(status, fields, times["event_time"])
        else:
            when = completion.first_time(fields, "event_time", *completion.TIME_FIELDS)
            times = completion.dated(when) if when else {}
        if "earliest" in fields:
            times.pop("earliest", None)
        fields.update(times, status=status and cells.keyword(status, {}))

    def _note_unclear(self, status: str | None, fields: Fields, changed: datetime) -> None:
        """It may have been finished at any time between its creation and its last change."""
        created = completion.first_time(fields, "created")
        start = min(created.first, changed) if created else BEGINNING
        self._gaps.setdefault(status, []).append(Interval.model_construct(start=start, end=changed))

    def finish(self, *, says_status: bool = True) -> Parsed[Evidence]:
        parsed = self.rows.parsed
        if says_status:
            self._gaps.pop(None, None)
        for status, spans in self._gaps.items():
            cause = (
                msg(
                    "the status {status} is not understood; say what it means with --status "
                    "'NAME=done' (or todo, cancelled), or a source's `statuses`",
                    status=shown(status),
                )
                if status
                else msg("no column says whether a task is done")
            )
            message = msg(
                "{cause}. Until then the days of its {count:,} task(s) are not covered",
                cause=cause,
                count=len(spans),
            )
            parsed.warnings.append(notice(message, "status"))
            parsed.gaps.extend(Gap(each, SourceType.ACTION_ITEM) for each in spans)
        if self._tracker:
            self._adopt(parsed)
        return parsed

    def _adopt(self, parsed: Parsed[Evidence]) -> None:
        """A tracker has its own name for a project, which need not be any that Panout knows."""
        project = self._options.defaults.get("project_id")
        known = {project, *self._options.projects, *self._options.names.projects}
        own = {record.project_id for record in parsed.items}
        if not project or not own or own & known:
            return
        parsed.items[:] = [it.moved(it.event_time, project_id=project) for it in parsed.items]
        names = ", ".join(map(shown, sorted(own)[:5]))
        parsed.warnings.append(
            notice(
                msg(
                    "the tasks of {names} are taken as the project {project}'s",
                    names=names,
                    project=project,
                )
            )
        )


def _cleaners(options: ReadOptions) -> Mapping[str, cells.Cleaner]:
    projects = set(options.projects)
    if project := options.defaults.get("project_id"):
        projects.add(str(project))
    known_person = cells.named(options.names.people, options.people, known_only=True)
    # A name that is nobody's is no owner: a wrong one would turn a hit into a partial.
    person = cells.optional(
        lambda name: (" ".join(name.split())[:MAX_ID_CHARS], known_person(name))
    )
    when, word = cells.when(options), cells.optional()
    return {
        "source_type": cells.one_of(SOURCE_TYPES),
        "source_id": cells.text,
        "project_id": cells.named(options.names.projects, projects),
        "event_time": when,
        "text": _masked,
        "body": _masked,
        "signal_type": cells.optional(partial(cells.keyword, spellings=SIGNAL_TYPES)),
        "profile_id": cells.named(options.names.people),
        "assignee": person,
        "author": person,
        "status": cells.or_tick(word),
        "status_category": word,
        "resolution": word,
        "section": word,
        "completed": cells.or_tick(_time_or_word(when)),
        "status_changed": when,
        "cancelled": cells.or_tick(when),
        "updated": when,
        "created": when,
        "due_date": cells.day(options),
        "hermes_job_id": word,
        "review_id": word,
        "url": cells.optional(mask),
        "file": cells.optional(mask),
        "paths": _paths,
        "changes": _changes,
        "earliest": cells.moment(options),
        "day_only": cells.or_tick(word),
    }


def _time_or_word(when: cells.Cleaner) -> cells.Cleaner:
    """A column headed `Done` may hold the day, a status, or a one or a nought."""

    def clean(cell: object) -> object:
        value = cells.text(cell)
        if value in ("0", "1"):
            return value == "1"
        meant = completion.meaning(value, {}) if value and not value[0].isdigit() else None
        return when(cell) if meant is None else meant == "done"

    return clean


def _masked(cell: object) -> str | None:
    """An empty cell is empty text, which a record may have; only an absent one is missing."""
    text = cells.prose(cell) or ""
    if len(text) > MAX_EVIDENCE_CHARS:
        raise ValueError(
            msg("longer than the limit of {most:,} characters", most=MAX_EVIDENCE_CHARS)
        )
    return mask(text)


def _changes(cell: object) -> str:
    return mask((cells.prose(cell) or "")[:MAX_EVIDENCE_CHARS])[:MAX_CHANGES_CHARS]


def _paths(cell: object) -> list[str]:
    paths = cell if isinstance(cell, list | tuple) else str(cell).splitlines()
    return [path for path in map(cells.text, paths) if path]
