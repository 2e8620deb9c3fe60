import html
import re
from datetime import date

from panout.access import OPERATOR
from panout.queries.selection import Selection
from panout_console.pages import figures
from panout_watchdog.figures import trends
from tests.support.system import commit, prediction


async def test_the_breakdown_is_paged_largest_first(ledger, trial, visitor, monkeypatch):
    monkeypatch.setattr(figures, "_BREAKDOWN_ROWS", 1)
    person = await visitor("viewer")
    first = await person.read("/?days=0")
    second = await person.read(html.unescape(re.search(r'rel="next" href="(.+?)"', first)[1]))
    rows = [re.findall(r'<th scope="row" class="name">(\w+)', page) for page in (first, second)]
    assert rows == [["g"], ["shop"]]
    assert 'rel="next"' not in second


async def test_the_trend_is_whole_weeks_up_to_the_latest_with_a_hit_rate(system):
    days = ["2025-03-02", "2025-03-03", "2025-03-09", "2025-03-16"]  # Sundays, and one Monday.
    await system.predict(*(prediction(d, predicted_at="2025-03-01", expected_by=d) for d in days))
    await system.sync(commit("chore: tidy up", event_time="2025-01-01T00:00:00Z"))
    await system.settle()
    weeks = await trends.weekly_rates(system.rt, OPERATOR, Selection(), 2)
    counted = [(week.start, week.hit_rate.count) for week in weeks]
    assert counted == [(date(2025, 3, 3), 2), (date(2025, 3, 10), 1)]


async def test_a_ledger_that_is_all_history_opens_on_all_time(system, visitor):
    person = await visitor("viewer")

    async def period(path):
        return re.search(r'<option value="(\d+)" selected', await person.read(path))[1]

    await system.predict(prediction("old", predicted_at="2025-03-01", expected_by="2025-03-09"))
    assert [await period(path) for path in ("/", "/predictors", "/?days=90")] == ["0", "0", "90"]
    await system.predict(prediction())
    assert await period("/") == "90"
