"""Every route and page, found from the applications themselves, against a token for one project."""

import re
from itertools import product

from panout_console.app import create_console
from panout_review.sampling import draw_audits
from tests.support.system import commit, prediction
from tests.watchdog.helpers import check_rules

# Every value of the other project holds this, and nothing that the visitor sends does.
MARK = "zzhidden"
IDS = {"prediction_id": "theirs", "review_id": "their-review"}
QUERIES = [
    {},
    {"project_id": "shop"},
    {"project_id": "blog", "q": "hidden"},
    {"q": "theirs", "item": "theirs", "done": "theirs", "rejected": "true"},
    *({"by": by} for by in ("project", "predictor", "predictor_version", "signal_type")),
]
BODY = {
    **{"project_id": "shop", "profile_id": "them", "reason": "x", "verdict": "hit", "hit_score": 1},
    **{"risk_tier": "medium", "supersedes": None, "prediction_text": "x", "hours": 1},
    **{"source": "theirs", "source_types": ["github_commit"], "synced_through": "2026-06-01"},
    **{"predictions": [prediction("theirs", project_id="blog"), prediction("new")]},
    **{"name": "x", "role": "owner", "topics": [], "stage": "ledger", "decision": "resume"},
    **{"predictor": "pls", "projects": {"shop": "x"}, "market_context": "x"},
}
STATE = """
    SELECT (SELECT array_agg(l::text ORDER BY seq) FROM prediction_ledger l),
           (SELECT array_agg(e::text ORDER BY evidence_id) FROM evidence e),
           (SELECT array_agg(c::text ORDER BY source) FROM coverage c),
           (SELECT array_agg(a::text ORDER BY alert_id) FROM alerts a),
           (SELECT array_agg(n::text ORDER BY id) FROM names n),
           (SELECT count(*) FROM audit_log), (SELECT count(*) FROM sync_runs),
           (SELECT count(*) FROM advisory_scores)
"""


async def fill(system):
    theirs = {"review_id": "their-review", "predictor": MARK, "predictor_version": MARK}
    theirs |= {"expected_signal_type": MARK, "owner_profile_id": "them"}
    await system.post("/names", projects={"shop": MARK}, people={"them": MARK})
    await system.predict(
        prediction("mine", project_id="blog"),
        prediction("theirs", MARK, expected_by="2026-06-30", **theirs),
        prediction(MARK, MARK, risk_tier="high", expected_by="2026-05-25", **theirs),
    )
    await system.sync(commit(MARK, MARK, profile_id="them"), source=MARK)
    for _ in range(2):
        await system.sync({"event_time": MARK}, source=f"{MARK}-broken")
    await system.http.patch("/learning-memory", json={"project_id": "shop", "market_context": MARK})
    rubric = {"topics": [], "exceptions": [{"project_id": "shop", "reason": MARK}], "reason": MARK}
    assert (await system.http.put("/rubric", json=rubric)).is_success
    await check_rules(system)
    await draw_audits(system.rt)


def routes(app):
    for path, methods in app.openapi()["paths"].items():
        url = re.sub(r"{(\w+)}", lambda found: IDS.get(found[1], "1"), path)
        yield from ((method.upper(), f"http://panout.test{url}") for method in methods)


async def test_a_token_for_one_project_reads_and_changes_nothing_of_another(system, visitor):
    await fill(system)
    headers = await system.as_role("owner", projects=["blog"])
    limited, owner = await visitor("owner", projects=["blog"]), await visitor("owner")
    before = await system.rt.pool.fetchrow(STATE)
    telling = 0
    for app, client, wide, sent in (
        (system.app, system.http, system.http, headers),
        (create_console(system.rt), limited, owner, {}),
    ):
        for (method, url), query in product(routes(app), QUERIES):
            if method == "GET":
                response = await client.get(url, params=query, headers=sent)
                telling += not query and MARK in (await wide.get(url)).text
            elif query or url.endswith("/sign-out"):
                continue
            elif client is limited:
                response = await limited.submit(
                    url, **{k: v for k, v in BODY.items() if isinstance(v, str)}
                )
            else:
                response = await client.request(method, url, json=BODY, headers=sent)
            assert response.status_code < 500, (method, url, query)
            assert MARK not in response.text, (method, url, query)
    assert await system.rt.pool.fetchrow(STATE) == before
    assert telling > 20, "a token for every project does see the mark"
    assert (await system.http.get("http://panout.test/metrics", headers=headers)).status_code == 403
    assert (await limited.get("/metrics")).status_code == 401


async def test_an_export_or_a_filter_gives_no_audited_verdict_away(ledger, visitor):
    owner, viewer = await visitor("owner"), await visitor("viewer")
    for path, giveaway in (("/ledger.csv", "delivered"), ("/ledger?status=hit", "/predictions/p1")):
        assert giveaway in (await viewer.get(path)).text
        assert giveaway not in (await owner.get(path)).text
