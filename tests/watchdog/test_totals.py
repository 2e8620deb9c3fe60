import asyncio
import random
import struct
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import timedelta

import pytest

from panout.access import OPERATOR
from panout.db import transaction
from panout.intake import ReadOptions, parse_predictions
from panout.policy import Policy
from panout.queries import lookups
from panout.queries.selection import Selection
from panout_ledger.amendments import move_deadlines
from panout_ledger.imports import import_predictions
from panout_operations.replay import Replay, replay
from panout_review import decisions
from panout_review.tokens import ensure_owner
from panout_watchdog.figures import daily_totals, figure_queries
from panout_watchdog.figures.formulas import AuditCell, Cell, figures_of
from tests.support.system import OWNER_TOKEN, START, prediction

VERDICTS = ("hit", "partial", "miss")
CHOICES = {
    "project_id": ("shop", "blog", "app", None),
    "predictor": ("pls", "human", "unknown", None),
    "predictor_version": ("v1", "v2", None),
    "expected_signal_type": ("github_commit", "message"),
    "probability": (None, 0, 0.25, 0.7, 0.93, 1),
}
KEYS = {
    None: lambda row: None,
    "project": lambda row: row["project_id"],
    "predictor": lambda row: row["predictor"] or "unknown",
    "predictor_version": lambda row: row["predictor_version"],
    "signal_type": lambda row: row["expected_signal_type"],
    "day": lambda row: str(row["expected_by"]),
    "week": lambda row: str(row["expected_by"] - timedelta(row["expected_by"].weekday())),
}
SCAN = """
    SELECT s.*, a.machine_verdict AS drawn, a.selected, a.answer, a.sampling_probability
    FROM prediction_states s LEFT JOIN audit_draws a USING (prediction_id)
    ORDER BY due_at DESC, predicted_at DESC, prediction_id
"""
SCORE = """
    UPDATE prediction_ledger SET machine_status = $2, machine_verdict = $3, observed = $4,
        outcome = $5, is_vague = $6, settled_at = due_at + $7::interval, hit_probability = $8
    WHERE prediction_id = $1
"""
DRAW = """
    INSERT INTO audit_draws VALUES ($1, '', $2, $3, $4, now())
    ON CONFLICT (prediction_id) DO UPDATE SET machine_verdict = $4
"""


class History:
    """Random writes of every kind that can move a figure."""

    def __init__(self, rt, owner, seed):
        self.rt, self.owner, self.chance, self.ids = rt, owner, random.Random(seed), []

    def some(self):
        return self.chance.sample(self.ids, self.chance.choice((1, 2, len(self.ids) // 2)))

    async def record(self, count=5):
        rows = [
            prediction(
                f"p{len(self.ids) + n}",
                f"匯出報表 {self.chance.randrange(40)}",
                predicted_at="2026-04-01",
                expected_by=str(START.date() + timedelta(self.chance.randint(-20, 10))),
                **{field: self.chance.choice(values) for field, values in CHOICES.items()},
            )
            for n in range(count)
        ]
        await import_predictions(self.rt, self.owner, parse_predictions(rows, ReadOptions()))
        self.ids += [row["prediction_id"] for row in rows]

    async def score(self):
        pick = self.chance.choice
        for each in self.some():
            status = pick((*VERDICTS, *VERDICTS, "pending", "expired"))
            verdict = status if status in VERDICTS else pick((None, "needs_human_review"))
            wait = (
                timedelta(seconds=self.chance.randint(-9999, 799999))
                if status in VERDICTS
                else None
            )
            observed, outcome = pick((True, True, False)), pick(("delivered", "already_true", None))
            is_vague = pick((True, False))
            await self.rt.pool.execute(
                SCORE,
                each,
                status,
                verdict,
                observed,
                outcome,
                is_vague,
                wait,
                pick((None, 0.25, 0.75)),
            )

    async def draw(self):
        pick = self.chance.choice
        for each in self.some():
            await self.rt.pool.execute(
                DRAW, each, pick((True, True, False)), pick((0.25, 1)), pick(VERDICTS)
            )

    async def decide(self):
        for each in self.some():
            state = await lookups.prediction_state(self.rt.pool, self.owner, each)
            asked = {"reason": "checked", "supersedes": state["decision_id"]}
            if state["decision_id"] and self.chance.random() < 0.3:
                await decisions.withdraw_decision(
                    self.rt, self.owner, each, decisions.Withdraw(**asked)
                )
            else:
                request = decisions.Decide(verdict=self.chance.choice((*VERDICTS, "void")), **asked)
                await decisions.decide(self.rt, self.owner, each, request)

    async def wait(self):
        self.rt.now.advance(hours=self.chance.randint(1, 40))

    async def change_zone(self):
        zone = self.chance.choice(("Asia/Taipei", "America/Los_Angeles", "Pacific/Auckland"))
        self.rt = replace(self.rt, policy=Policy(scoring={"time_zone": zone}))
        await move_deadlines(self.rt)


async def begun(rt, seed=0):
    await ensure_owner(rt)
    history = History(rt, await lookups.actor_of(rt.pool, OWNER_TOKEN, rt.now()), seed)
    await history.record(150)
    for step in (history.score, history.draw, history.decide) * 4:
        await step()
    await daily_totals.recount(rt)
    return history


def packed(value):
    return b"" if value is None else struct.pack(">d", value)


def cell_of(row, now):
    status, is_past = row["status"], row["due_at"] <= now
    waited = row["settled_at"] and (row["settled_at"] - row["due_at"]).total_seconds()
    return Cell(
        status=status,
        is_due=is_past and status != "void",
        is_validated=is_past and status in VERDICTS and bool(row["observed"] or row["decision_id"]),
        is_stale=row["due_at"] < now - timedelta(days=7) and not row["settled_at"],
        observed=row["observed"],
        needs_review=row["verdict"] and row["verdict"] == "needs_human_review",
        already_true=row["outcome"] == "already_true",
        is_vague=row["is_vague"],
        is_repeat=row["is_repeat"],
        count=1,
        probabilities=packed(row["probability"]),
        seconds_to_settle=packed(waited),
        expected_hits=0.5 if row["hit_probability"] is None else row["hit_probability"],
    )


def plain_figures(rows, now):
    cells = [cell_of(row, now) for row in rows]
    audits = Counter(
        (row["drawn"], row["answer"] if row["selected"] else None, row["sampling_probability"])
        for row in rows
        if row["drawn"] and row["answer"] != "void"
    )
    latest = [cell.status == "hit" for cell in cells if cell.is_validated][:40]
    return figures_of(cells, [AuditCell(*a, n) for a, n in audits.items()], latest, corrected=True)


def comparable(figures):
    """Sums of floats depend on their order in the last digits."""
    brier = figures.brier_score and round(figures.brier_score, 11)
    return figures.model_copy(update={"brier_score": brier})


async def assert_equal_to_a_scan(rt, actor=OPERATOR, by=None, **filters):
    tests = {
        "project_id": lambda row, value: row["project_id"] == value,
        "predictor": lambda row, value: KEYS["predictor"](row) == value,
        "signal_type": lambda row, value: row["expected_signal_type"] == value,
        "since": lambda row, value: row["due_at"] > value,
        "until": lambda row, value: row["due_at"] <= value,
    }
    groups = defaultdict(list, {} if by else {None: []})
    for row in await rt.pool.fetch(SCAN):
        if actor.sees(row["project_id"]) and all(tests[f](row, v) for f, v in filters.items()):
            groups[KEYS[by](row)].append(row)
    found = await figure_queries.figures_by(
        rt, actor, Selection(**filters), by and figure_queries.Dimension(by)
    )
    assert {key: comparable(figures) for key, figures in found.items()} == {
        key: comparable(plain_figures(rows, rt.now())) for key, rows in groups.items()
    }, (by, filters)


@pytest.mark.parametrize("seed", range(3))
async def test_the_figures_equal_a_plain_scan_whatever_was_written_or_recounted(rt, seed):
    history = await begun(rt, seed)
    chance, limited = history.chance, OPERATOR.model_copy(update={"projects": ["shop", "app"]})
    steps = [history.record, history.score, history.draw, history.decide, history.wait]
    for step in chance.sample([*steps, history.change_zone] * 4, 24):
        await step()
        if chance.random() < 0.5:
            await daily_totals.recount(rt)
        for by in (None, "project", "signal_type"):
            await assert_equal_to_a_scan(rt, by=by)
        filters = {
            "project_id": chance.choice(("shop", "blog")),
            "predictor": chance.choice(("pls", "unknown")),
            "signal_type": "message",
            "since": START - timedelta(hours=chance.randrange(400)),
            "until": START + timedelta(hours=chance.randrange(-200, 200)),
        }
        for size in (1, 1, 2):
            await assert_equal_to_a_scan(
                rt,
                chance.choice((OPERATOR, OPERATOR, limited)),
                chance.choice((None, *KEYS)),
                **dict(chance.sample(sorted(filters.items()), size)),
            )


async def test_writers_to_one_day_wait_for_nobody_and_a_late_commit_is_still_counted(rt):
    await begun(rt)
    one, other = await rt.pool.fetchval(
        """SELECT array_agg(prediction_id) FROM prediction_states WHERE status <> 'void'
           GROUP BY expected_by HAVING count(*) = 2 ORDER BY expected_by"""
    )
    flip = "UPDATE prediction_ledger SET observed = NOT observed WHERE prediction_id = $1"
    async with asyncio.timeout(60), transaction(rt.pool) as slow:
        await slow.execute(flip, one)
        await rt.pool.execute(flip, other)
        await asyncio.gather(daily_totals.recount(rt), daily_totals.recount(rt))
        assert not await rt.pool.fetch("SELECT FROM changed_days")
    rt.now.advance(days=30)
    await assert_equal_to_a_scan(rt)
    await daily_totals.recount(rt)
    await assert_equal_to_a_scan(rt)


async def test_unchanged_days_come_from_the_totals_which_a_replay_rebuilds(rt):
    await begun(rt)
    await rt.pool.execute("UPDATE state_totals SET count = 2 * count")
    assert (await figure_queries.overall_figures(rt, OPERATOR, Selection())).counts["total"] == 300
    await replay(rt, OPERATOR, Replay(stage="watchdog"))
    await assert_equal_to_a_scan(rt)


async def test_a_breakdown_is_paged_by_size_and_leaves_out_what_has_no_key(rt):
    await begun(rt)
    asked = (rt, OPERATOR, Selection(), figure_queries.Dimension.PROJECT)
    every = await figure_queries.figures_by(*asked, corrected=False)
    del every[None]
    ranked = sorted(every.items(), key=lambda part: (-part[1].counts["total"], part[0]))
    page = await figure_queries.ranked_figures(*asked, "size", limit=5, offset=1)
    assert [(k, comparable(f)) for k, f in page.items()] == [
        (k, comparable(f)) for k, f in ranked[1:]
    ]
    assert await figure_queries.ranked_figures(*asked, "size", limit=5, offset=3) == {}


async def test_the_job_hurries_only_while_much_has_changed(rt):
    history = await begun(rt)
    await history.record(5)
    assert await daily_totals.keep_up(rt) is False
    await history.record(600)
    assert [await daily_totals.keep_up(rt), await daily_totals.keep_up(rt)] == [True, False]
    assert not await rt.pool.fetch("SELECT FROM changed_days")
