"""Every route, with every role."""

import re
from dataclasses import replace

import pytest

from panout.errors import InvalidInput
from panout.queries.lookups import actor_of
from panout.settings import Settings
from panout.web.addresses import API, ROUTE_NAMES
from panout_review.tokens import ensure_owner
from tests.support.system import OWNER_TOKEN, bearer, commit, prediction

ROLES = ("owner", "governance", "implementer", "worker", "viewer")
ANYONE = "anyone"
READERS = set(ROLES)
REVIEWERS = {"owner", "governance", "implementer"}
IMPORTERS = {"owner", "implementer", "worker"}
GOVERNORS = {"owner", "governance"}
OPERATORS = {"owner", "implementer"}
OWNERS = {"owner"}

ALLOWED = {
    "GET /healthz": ANYONE,
    "GET /readyz": ANYONE,
    "GET /schemas/prediction": ANYONE,
    "GET /schemas/structured-output": ANYONE,
    "GET /schemas/asyncapi": ANYONE,
    # These check a signature instead of a token.
    "POST /webhooks/github": ANYONE,
    "POST /webhooks/line": ANYONE,
    **dict.fromkeys(
        [
            "GET /me",
            "GET /predictions",
            "GET /reviews",
            "GET /names",
            "GET /ledger/settings",
            "GET /evidence",
            "GET /sources",
            "GET /people/names",
            "GET /ledger/imports",
            "GET /figures/agreement",
            "GET /dashboard",
            "GET /dashboard/stages",
            "GET /figures",
            "GET /figures/calibration",
            "GET /figures/skill",
            "GET /figures/report",
            "GET /alerts",
            "GET /queue",
            "GET /alerts/deliveries",
            "GET /learning-memory",
            "GET /rubric",
            "GET /audit-log",
            "GET /{prediction_id}",
            "GET /{prediction_id}/audit",
            "GET /{prediction_id}/readings",
            "GET /lab",
            "GET /lab/runs/{run_id}",
        ],
        READERS,
    ),
    **dict.fromkeys(["POST /ledger/import", "POST /evidence/sync", "POST /names"], IMPORTERS),
    **dict.fromkeys(
        [
            "POST /{prediction_id}/review",
            "POST /{prediction_id}/withdrawal",
            "POST /{prediction_id}/replacement",
            "PATCH /learning-memory",
            "POST /alerts/{alert_id}/acknowledgement",
            "POST /alerts/{alert_id}/silence",
        ],
        REVIEWERS,
    ),
    "POST /{prediction_id}/scores": {"owner", "worker"},
    **dict.fromkeys(
        ["POST /{prediction_id}/second-opinion", "PUT /learning-memory/lesson"], REVIEWERS
    ),
    "POST /evidence/upload": IMPORTERS,
    **dict.fromkeys(["PUT /rubric", "POST /{prediction_id}/tier"], GOVERNORS),
    **dict.fromkeys(
        [
            "POST /replay",
            "POST /sources",
            "POST /sources/forget",
            "POST /sources/{name}/test",
            "POST /sources/{name}/sync",
            "POST /people/names",
            "DELETE /ledger/imports/{import_id}",
            "POST /reviews/{receipt_id}/dismissal",
            "GET /sources/line-groups",
            "GET /dead-letters",
            "POST /dead-letters/{letter_id}/retry",
            "DELETE /dead-letters/{letter_id}",
        ],
        OPERATORS,
    ),
    **dict.fromkeys(
        [
            "POST /tokens",
            "GET /tokens",
            "DELETE /tokens/{token_id}",
            "POST /gate",
            "POST /evidence/erase",
            "POST /lab/promotions",
            "POST /lab/reader",
        ],
        OWNERS,
    ),
}


def routes(system):
    paths = system.app.openapi()["paths"]
    return [(method.upper(), path) for path, methods in paths.items() for method in methods]


async def test_every_route_admits_exactly_its_roles(system):
    assert {f"{method} {path.removeprefix(API)}" for method, path in routes(system)} == set(ALLOWED)
    await system.predict(prediction())
    for method, path in routes(system):
        allowed = ALLOWED[f"{method} {path.removeprefix(API)}"]
        if allowed == ANYONE:
            continue
        url = "http://panout.test" + path.format(
            prediction_id="p1",
            alert_id=99,
            import_id=1,
            name="nothing",
            letter_id=99,
            token_id=99,
            run_id=99,
            receipt_id=99,
        )
        stranger = await system.http.request(method, url, json={}, headers=bearer("wrong"))
        assert stranger.status_code == 401, path
        for role in ROLES:
            response = await system.http.request(
                method, url, json={}, headers=await system.as_role(role)
            )
            assert (response.status_code != 403) == (role in allowed), (role, method, path)
            assert response.status_code < 500, (role, method, path)


async def test_the_name_of_every_route_is_refused_as_an_id(system):
    first_segments = {
        path.removeprefix(API).split("/")[1] for _, path in routes(system) if path.startswith(API)
    }
    assert first_segments - {"{prediction_id}"} <= ROUTE_NAMES
    assert (await system.predict(prediction("dashboard")))["schema_errors"] == 1


async def test_a_token_for_one_project_is_told_why_it_cannot_change_another(system):
    await system.predict(prediction())
    headers = await system.as_role("owner", projects=["blog"])

    async def post(path, **body):
        return await system.http.post(path, json=body, headers=headers)

    assert (await post("/p1/review", verdict="hit", reason="x")).status_code == 404
    assert (await post("/evidence/sync", evidence=[commit()])).status_code == 403
    assert (await post("/tokens", name="wider", role="owner")).status_code == 403
    assert (await post("/ledger/import", predictions=[prediction("p9")])).json()[
        "accepted_rows"
    ] == 0


async def test_tokens_are_stored_hashed_and_can_expire_or_be_revoked(system, clock):
    brief = await system.post(
        "/tokens", name="guest", role="viewer", expires_at="2026-06-03T00:00:00Z"
    )
    lasting = await system.post("/tokens", name="pls", role="worker")
    assert brief["token"] not in str(
        await system.rt.pool.fetch("SELECT t::text FROM tokens t, audit_log")
    )

    async def statuses():
        return [
            (await system.http.get("/me", headers=bearer(each["token"]))).status_code
            for each in (brief, lasting)
        ]

    assert await statuses() == [200, 200]
    clock.advance(days=1)
    assert await statuses() == [401, 200]
    await system.http.delete(f"/tokens/{lasting['token_id']}")
    assert await statuses() == [401, 401]


async def test_changing_the_owner_token_ends_the_old_one_and_a_weak_one_is_refused(rt):
    async def start(token):
        await ensure_owner(replace(rt, settings=Settings(owner_token=token)))
        return [
            bool(await actor_of(rt.pool, it, rt.now()))
            for it in (OWNER_TOKEN, "a-second-owner-token")
        ]

    assert await start(OWNER_TOKEN) == await start(None) == [True, False]
    for weak in ("changeme", "a" * 40):
        with pytest.raises(InvalidInput, match="too easy"):
            await start(weak)
    assert await start("a-second-owner-token") == [False, True]


async def test_no_body_is_read_before_its_token_is_checked(system):
    async def body():
        raise AssertionError("the body was read")
        yield b""

    for method, path in routes(system):
        if method != "GET" and "webhooks" not in path:
            url = "http://panout.test" + re.sub(r"{\w+}", "1", path)
            response = await system.http.request(
                method, url, content=body(), headers=bearer("wrong")
            )
            assert response.status_code == 401, path


async def test_the_last_owner_cannot_be_revoked(system):
    assert (await system.http.delete("/tokens/1")).status_code == 409


@pytest.mark.parametrize(
    ("role", "status"), [("worker", 403), ("implementer", 403), ("governance", 200), ("owner", 200)]
)
async def test_only_an_owner_or_governance_decides_high_risk(system, role, status):
    await system.predict(prediction(risk_tier="high"))
    body = {"verdict": "hit", "reason": "seen it"}
    response = await system.http.post("/p1/review", json=body, headers=await system.as_role(role))
    await system.settle()
    assert response.status_code == status
    stored = await system.rt.pool.fetchval("SELECT status FROM prediction_ledger")
    assert stored == ("hit" if status == 200 else "pending")
