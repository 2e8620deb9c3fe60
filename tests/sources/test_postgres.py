import json
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from panout.intake import ReadOptions, parse_review

EXAMPLES = Path(__file__).parents[2] / "examples" / "sources"
REFLECT = """
    INSERT INTO reflections (project_id, profile_id, content, written_at)
    VALUES ('shop', 'mei', %s, '2026-03-01Z')
"""


@pytest.fixture
def pls(databases, sources, monkeypatch):
    sources.configure((EXAMPLES / "every-source.toml").read_text())
    with databases.empty() as url, psycopg.connect(url, autocommit=True) as conn:
        monkeypatch.setenv("PLS_DATABASE_URL", url)
        conn.execute((EXAMPLES / "pls.sql").read_text())
        conn.url = url
        yield conn


async def test_the_example_mapping_reads_every_table(sources, pls):
    pls.execute("""
        INSERT INTO signals VALUES (1, 'shop', NULL, 'deploy', 'pwd=abcd1', '2026-03-01Z');
        INSERT INTO action_items VALUES
            (1, 'shop', 'mei', NULL, 'task', 'done', '2026-03-09', '2026-03-20Z', '2026-03-02Z');
        INSERT INTO commits VALUES ('abc', 'shop', NULL, 'commit', '2026-03-03Z');
        INSERT INTO deliverables VALUES (1, 'new', 'j1', 'report', NULL, 'a.pdf', '2026-03-04Z');
        INSERT INTO reflections VALUES (1, 'shop', 'mei', NULL, 'thought', '2026-03-05Z');
    """)
    run = await sources.sync("pls")
    assert (run.failure, run.errors) == (None, [])
    assert await sources.texts() == ["pwd=[masked]", "task", "commit", "report", "thought"]
    ends = [intervals[0][1] for intervals in await sources.covered()]
    assert ends == [sources.rt.now() - timedelta(minutes=5)] * 15


async def test_a_row_that_commits_late_with_the_same_timestamp_is_not_lost(sources, pls):
    with psycopg.connect(pls.url) as slow:
        slow.execute(REFLECT, ["late"])
        pls.execute(REFLECT, ["prompt"])
        await sources.sync("pls")
        assert await sources.texts() == ["prompt"]
    await sources.sync("pls")
    assert await sources.texts() == ["late", "prompt"]


async def test_a_later_run_reads_only_what_was_written_since(sources, pls):
    pls.execute(REFLECT, ["old"])
    await sources.sync("pls")
    pls.execute(REFLECT, ["new"])
    run = await sources.sync("pls")
    assert (run.accepted, run.duplicates) == (1, 0)


async def test_a_bad_row_is_named_and_holds_back_coverage_until_it_is_fixed(sources, pls):
    pls.execute("INSERT INTO commits VALUES ('abc', 'shop', NULL, 'work', '1900-01-01Z')")
    assert "github_commit abc" in (await sources.sync("pls")).errors[0].message
    assert not any(await sources.covered())
    pls.execute("UPDATE commits SET landed_at = '2026-03-01Z'")
    assert (await sources.sync("pls")).accepted == 1
    assert all(await sources.covered())


async def test_a_query_cannot_write(sources, pls):
    sources.configure("""[sources.pls]
        type = "postgres"
        url_env = "PLS_DATABASE_URL"
        queries.signal = "SELECT nextval('signals_id_seq') WHERE 'a' LIKE '%'"
    """)
    assert "read-only" in (await sources.sync("pls")).failure


async def test_a_bad_url_is_not_quoted(sources, pls, monkeypatch):
    monkeypatch.setenv("PLS_DATABASE_URL", "hunter2 is not a url")
    assert "hunter2" not in (await sources.sync("pls")).failure


async def test_a_past_review_is_published_once_as_review_completed(sources, pls):
    claim = {"prediction_text": "結帳頁會支援 LINE Pay", "expected_signal_type": "github_commit"}
    claim |= {"expected_by": "2026-03-09", "risk_tier": "low"}
    pls.execute(
        "INSERT INTO reviews VALUES ('r1', 'shop', %s, '2026-03-01Z')", [json.dumps([claim])]
    )
    await sources.sync("pls")
    await sources.sync("pls")
    (row,) = await sources.rt.pool.fetch(
        "SELECT body FROM outbox WHERE subject = 'review.completed'"
    )
    (prediction,) = parse_review(json.loads(row["body"])["data"], ReadOptions()).items
    assert (prediction.review_id, prediction.project_id, prediction.predictor) == (
        "r1",
        "shop",
        "pls",
    )


async def test_a_timestamp_with_no_zone_is_refused_until_its_zone_is_named(sources, pls):
    config = """[sources.pls]
        type = "postgres"
        url_env = "PLS_DATABASE_URL"
        queries.signal = """ + json.dumps(
        "SELECT 1 AS id, 'shop' AS project, 'x' AS text, timestamp '2026-03-01 20:00' AS event_time"
    )
    sources.configure(config)
    assert "event_time is a timestamp with no zone" in (await sources.sync("pls")).failure
    sources.configure(config + '\ntime_zone = "UTC"')
    await sources.sync("pls")
    assert (await sources.records())[0]["event_time"].hour == 20


async def test_the_urls_own_options_hold_and_a_bad_value_is_not_blamed_on_it(
    sources, pls, monkeypatch
):
    monkeypatch.setenv("PLS_DATABASE_URL", f"{pls.url}?options=-csearch_path%3Delsewhere")
    assert "does not exist" in (await sources.sync("pls")).failure
    monkeypatch.setenv("PLS_DATABASE_URL", pls.url)
    pls.execute(REFLECT.replace("2026-03-01Z", "infinity"), ["never"])
    assert "infinity" in (await sources.sync("pls")).failure


async def test_a_role_that_cannot_see_an_open_write_covers_nothing_after_it(
    sources, pls, monkeypatch, clock
):
    role = f"reader_{uuid4().hex}"
    pls.execute(f"CREATE ROLE {role} LOGIN PASSWORD 'p' IN ROLE pg_read_all_data")
    monkeypatch.setenv("PLS_DATABASE_URL", make_conninfo(pls.url, user=role, password="p"))
    pls.execute(REFLECT, ["first"])
    await sources.sync("pls")
    before = await sources.covered()
    with psycopg.connect(pls.url) as slow:
        slow.execute(REFLECT, ["open"])
        clock.advance(days=1)
        assert "pg_read_all_stats" in (await sources.sync("pls")).warnings[0].message
        assert await sources.covered() == before
    await sources.sync("pls")
    assert await sources.covered() > before
