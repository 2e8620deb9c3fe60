"""The one-page report, from the database and from files."""

from datetime import UTC, datetime

import pytest

from panout.evidence import Evidence
from panout.prediction import Prediction
from panout.rules.coverage import Coverage, Interval
from panout_cli.file_report import report_from
from panout_scorer.verify import verify_predictions
from panout_watchdog.alerts.checker import RuleChecker
from panout_watchdog.report.content import Miss, most_telling
from tests.support.system import commit, prediction

PREDICTIONS = [
    prediction("p1", tags=["pay"], probability=0.8),
    prediction("p2", "訂單列表可以匯出 CSV", probability=0.9),
    prediction("p3", "會員頁會支援 Google 登入", probability=0.5, expected_by="2026-05-26"),
    prediction("p4", "商品搜尋會加上快取", expected_by="2026-07-01"),
]
COMMITS = [
    commit(),
    commit("feat(orders): 訂單列表可以匯出 CSV", "b2", event_time="2026-06-01T10:00:00+08:00"),
]


@pytest.fixture
async def judged(system):
    await system.predict(*PREDICTIONS)
    await system.sync(*COMMITS)
    await system.settle()
    return system


async def page(system, headers=None, **query):
    response = await system.http.get("/figures/report", params=query, headers=headers)
    assert response.is_success, response.text
    return response


async def test_files_and_the_database_give_the_same_report(judged, judge, policy, clock):
    records = [Evidence(**each) for each in COMMITS]
    covered = Coverage(
        source="git",
        project_id="shop",
        source_type="github_commit",
        intervals=[Interval(end=clock())],
    )
    verified = verify_predictions(
        judge.read,
        [Prediction(**each) for each in PREDICTIONS],
        records,
        [covered],
        policy.scoring,
        clock(),
    )
    by_id = {each.evidence_id: each for each in records}
    local = report_from(verified, by_id, policy.scoring.time_zone, clock(), None)
    served = await judged.get("/figures/report", format="json", project_id="shop")
    assert served | {"gates": None} == local.model_dump(mode="json")
    assert (served["total"], served["skill"]["hit_rate"]["count"]) == (4, 3)
    assert [
        each["guess_rate"]["value"] for each in served["skill"]["comparisons"]
    ] == pytest.approx([2 / 3, 1 / 3])
    assert served["misses"][0]["quotes"][0]["words"] == "feat(orders): 訂單列表可以匯出 CSV"


async def test_the_page_opens_with_the_answer_loads_nothing_and_keeps_text_as_text(judged):
    await judged.post("/p3/review", verdict="miss", reason="<script>")
    chinese, english = (await page(judged)).text, (await page(judged, language="en")).text
    assert "現在還看不出是否比用猜的準：目前有 3 筆結果，大約再" in chinese
    assert "too early to say" in english
    assert "&lt;script&gt;" in chinese
    assert not any(loads in chinese for loads in ("<script", "<link", "<img", "src=", "url("))
    lines = (await page(judged, format="text")).text.splitlines()
    assert 4 <= len(lines) <= 9
    assert "33%" in lines[2]


async def test_a_predictions_own_text_stays_text_on_the_page(system):
    await system.predict(prediction(text="訂單列表可以匯出 CSV <script>"))
    await system.sync()
    await system.settle()
    text = (await page(system)).text
    assert "CSV &lt;script&gt;" in text
    assert "<script" not in text


async def test_it_says_what_the_gate_lacks(judged):
    await RuleChecker().run(judged.rt)
    assert "Validations: 0 (needs ≥ 20)" in (await page(judged, language="en")).text


async def test_it_includes_peoples_decisions_and_their_reasons(judged):
    await judged.post("/p1/review", verdict="miss", reason="只上了測試環境")
    await judged.post("/p3/review", verdict="miss", reason="沒有人做")
    report = await judged.get("/figures/report", format="json")
    assert (report["skill"]["hit_rate"]["value"], report["decided_by_people"]) == (0, 2)
    assert (report["agreement"]["value"], report["agreement"]["count"]) == (0.5, 2)
    overruled = next(each for each in report["misses"] if each["prediction_id"] == "p1")
    assert (overruled["reason"], overruled["outcome"], overruled["quotes"]) == (
        "只上了測試環境",
        None,
        [],
    )


async def test_it_shows_no_miss_that_the_reader_may_yet_audit_and_nothing_out_of_scope(judged):
    await judged.rt.pool.execute(
        "INSERT INTO audit_draws SELECT prediction_id, 'pls', true, 1, status, now() FROM prediction_states "
        "WHERE status = 'miss' ON CONFLICT DO NOTHING"
    )
    assert "CSV" not in (await page(judged, await judged.as_role("implementer"))).text
    assert "CSV" in (await page(judged, await judged.as_role("viewer"))).text
    stranger = await page(judged, await judged.as_role("viewer", projects=["other"]), language="en")
    assert "none is decided yet" in stranger.text


async def test_figures_and_skill_break_down_by_kind_and_horizon_and_each_opens_its_list(judged):
    for by, expected in (("horizon", {"days": 1, "week": 2}), ("claim_kind", {"event": 3})):
        for path in ("/figures", "/figures/skill"):
            groups = (await judged.get(path, by=by))["items"]
            assert {
                it["key"]: it["hit_rate"]["count"] for it in groups if it["hit_rate"]["count"]
            } == expected
        for key, count in expected.items():
            assert (
                len((await judged.get("/predictions", group="validated", **{by: key}))["items"])
                == count
            )


def test_the_most_telling_misses_are_the_surest_and_best_founded_and_none_comes_twice():
    def miss(id_, probability, outcome="no_evidence", text=None, **fields):
        day = datetime(2026, 5, 31, tzinfo=UTC).date()
        return Miss(
            prediction_id=id_,
            prediction_text=text or id_,
            expected_by=day,
            outcome=outcome,
            probability=probability,
            **fields,
        )

    misses = [
        miss("unsure", 0.4, "late"),
        miss("sure", 0.95),
        miss("again", 0.94, text="sure"),
        miss("checked", 0.8, decided_by="owner"),
        miss("shown", 0.75, "reverted"),
        miss("plain", 0.8),
    ]
    assert [each.prediction_id for each in most_telling(misses)] == ["checked", "sure", "shown"]
