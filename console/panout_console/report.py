"""The one-page report, which loads nothing and needs no server, and its few lines for a chat."""

from collections.abc import Sequence
from datetime import tzinfo

from panout.result import Result
from panout_console.rendering import STATIC, environment
from panout_console.timeline import Timeline
from panout_console.wording import Wording
from panout_watchdog import Conclusion, Report, ReportGroup

CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_MOST_PREDICTORS, _MOST_QUOTED = 3, 60


def page(report: Report, zone: tzinfo, cases: Sequence[tuple[Result, Timeline]] = ()) -> str:
    """`cases` go in an appendix, for a reader who has no console. It is not printed."""
    sentences = _Sentences(report, Wording(report.language, zone))
    sheets = ("base.css", "parts.css", "report.css")
    return (
        environment(report.language, zone)
        .get_template("report.html")
        .render(
            stylesheet="".join((STATIC / name).read_text("utf-8") for name in sheets),
            content_policy=CONTENT_POLICY,
            report=report,
            say=sentences,
            zone=zone,
            cases=cases,
        )
    )


def summary(report: Report, zone: tzinfo) -> str:
    return _Sentences(report, Wording(report.language, zone)).summary


def answer(report: Report, zone: tzinfo) -> str:
    return _Sentences(report, Wording(report.language, zone)).answer


class _Sentences:
    def __init__(self, report: Report, words: Wording) -> None:
        self._report, self._words, self._say = report, words, words.say

    @property
    def subject(self) -> str:
        report = self._report
        names = [
            self._words.label("predictor", each) for each in report.predictors[:_MOST_PREDICTORS]
        ]
        parts = [
            " / ".join(names) + ("…" if len(report.predictors) > len(names) else ""),
            report.project and report.project_names.get(report.project, report.project),
            report.tag and f"#{report.tag}",
            self._say("report.since", day=self._words.day(report.since)) if report.since else None,
        ]
        return " · ".join(filter(None, parts))

    @property
    def answer(self) -> str:
        skill = self._report.skill
        if not skill.hit_rate.count:
            return self._say("answer.nothing", more=skill.more_cases)
        deciding = next(each for each in skill.comparisons if each.conclusion is skill.conclusion)
        if skill.conclusion is Conclusion.BETTER:
            deciding = min(skill.comparisons, key=lambda each: each.margin.value or 0)
        return self._say(
            f"answer.{skill.conclusion}",
            n=f"{skill.hit_rate.count:,}",
            more=skill.more_cases,
            guess=self._words.label("baseline", deciding.baseline),
            points=abs(round(100 * (deciding.margin.value or 0))),
        )

    @property
    def hit_rate(self) -> str | None:
        figures, figure = self._report.headline, self._words.figure
        if figures.hit_rate.interval is None:
            return None
        low, high = map(figure, figures.hit_rate.interval)
        value, count = figure(figures.hit_rate.value), f"{figures.hit_rate.count:,}"
        return self._say("report.hit_rate", rate=value, n=count, low=low, high=high)

    @property
    def open_cases(self) -> list[str]:
        """What the figures leave out."""
        report, said = self._report, []
        if report.headline.waiting and report.headline.hit_rate_range:
            low, high = map(self._words.figure, report.headline.hit_rate_range)
            said.append(self._say("report.waiting", n=report.headline.waiting, low=low, high=high))
        due = report.coverage.count
        if unobserved := round(due * (1 - (report.coverage.value or 0))):
            said.append(self._say("report.unobserved", n=unobserved))
        if report.total > due:
            said.append(self._say("report.not_due", n=report.total - due))
        return said

    @property
    def ranking(self) -> list[str]:
        ends = {"report.strongest": self._report.strongest, "report.weakest": self._report.weakest}
        return [
            self._say(
                key,
                name=self.name_of(group),
                rate=self._words.figure(group.hit_rate.value),
                n=group.hit_rate.count,
            )
            for key, group in ends.items()
            if group
        ]

    def name_of(self, group: ReportGroup) -> str:
        if group.by == "project":
            return self._report.project_names.get(group.key, group.key)
        return f"#{group.key}" if group.by == "tag" else self._words.label(group.by, group.key)

    @property
    def summary(self) -> str:
        report, figure = self._report, self._words.figure
        guesses = [
            self._say(
                "report.guess",
                guess=self._words.label("baseline", each.baseline),
                rate=figure(each.guess_rate.value),
                own=figure(each.hit_rate.value),
            )
            for each in report.skill.comparisons
            if each.guess_rate.count
        ]
        worst = [
            self._say("report.worst", text=_clipped(miss.prediction_text or miss.prediction_id))
            for miss in report.misses[:1]
        ]
        heading = self._say(
            "report.heading", subject=self.subject, day=self._words.day(report.as_of)
        )
        waiting = self.open_cases[:1] if report.headline.waiting else []
        lines = [heading, self.answer, self.hit_rate, *waiting, *guesses, *self.ranking, *worst]
        return "\n".join(" ".join(line.split()) for line in lines if line) + "\n"


def _clipped(text: str) -> str:
    words = text.replace("**", "")
    return words if len(words) <= _MOST_QUOTED else f"{words[:_MOST_QUOTED]}…"
