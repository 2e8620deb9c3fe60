import pytest

from panout.settings import Settings
from panout_console.app import create_console
from panout_console.drafts import local
from panout_review.sessions import MAX_FAILURES
from tests.support.system import OWNER_TOKEN, commit, prediction

EVERYONE = {"owner", "governance", "implementer", "worker", "viewer"}
REVIEWERS = {"owner", "governance", "implementer"}
IMPORTERS = {"owner", "implementer", "worker"}
GOVERNORS = {"owner", "governance"}
PUBLIC = {"GET /sign-in", "POST /sign-in", "GET /language", "POST /language", "GET /runbook"}
READABLE = [
    "/",
    "/predictors",
    "/errors",
    "/ledger",
    "/ledger.csv",
    "/ledger.xlsx",
    "/queue",
    "/reviews",
    "/reviews/{review_id}",
    "/predictions/{prediction_id}",
    "/alerts",
    "/gate",
    "/memory",
    "/names",
    "/start",
    "/ledger/template.csv",
    "/sources",
    "/rules",
    "/audit",
    "/lab",
    "/lab/runs/{run_id}",
]
ALLOWED = {f"GET {path}": EVERYONE for path in READABLE} | {
    "GET /ledger/new": IMPORTERS,
    "POST /ledger/new": IMPORTERS,
    "GET /report": EVERYONE,
    "GET /ledger/import": IMPORTERS,
    "POST /ledger/import": IMPORTERS,
    "POST /predictions/{prediction_id}/verdict": REVIEWERS,
    "POST /predictions/{prediction_id}/withdrawal": REVIEWERS,
    "POST /predictions/{prediction_id}/replacement": REVIEWERS,
    "POST /predictions/{prediction_id}/tier": GOVERNORS,
    "POST /alerts/{alert_id}/acknowledgement": REVIEWERS,
    "POST /alerts/{alert_id}/silence": REVIEWERS,
    "POST /receipts/{receipt_id}/dismissal": {"owner", "implementer"},
    "POST /memory": REVIEWERS,
    "POST /rules": GOVERNORS,
    "POST /lab": {"owner"},
    "POST /lab/reader": {"owner"},
    "POST /gate": {"owner"},
    "POST /sources/erasure": {"owner"},
    **dict.fromkeys(
        [
            "POST /sources",
            "POST /sources/retirement",
            "POST /sources/{name}/test",
            "POST /sources/{name}/sync",
            "POST /names",
            "POST /names/separation",
            "POST /ledger/imports/{import_id}/withdrawal",
        ],
        frozenset({"owner", "implementer"}),
    ),
    "POST /sources/upload": IMPORTERS,
    "POST /start": IMPORTERS,
    "POST /search": EVERYONE,
    "POST /memory/lesson": REVIEWERS,
    "POST /predictions/{prediction_id}/error-type": REVIEWERS,
    "POST /predictions/{prediction_id}/second-opinion": REVIEWERS,
    "GET /people": {"owner"},
    "POST /people": {"owner"},
    "POST /people/{token_id}/revocation": {"owner"},
    "POST /sign-out": EVERYONE,
}
IDS = {
    "prediction_id": "p1",
    "review_id": "r-41",
    "alert_id": 99,
    "token_id": 99,
    "run_id": 1,
    "name": "nothing",
    "import_id": 99,
    "receipt_id": 99,
}


def requests():
    return [(route, *route.format(**IDS).split()) for route in ALLOWED]


async def test_every_route_has_a_rule(rt):
    paths = create_console(rt).openapi()["paths"]
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert routes == ALLOWED.keys() | PUBLIC


async def test_every_route_admits_only_its_roles(ledger, trial, visitor):
    for role in EVERYONE:
        person = await visitor(role)
        for route, method, path in requests():
            response = await (person.get(path) if method == "GET" else person.submit(path))
            admitted = {200} if method == "GET" else {200, 303, 404, 422}
            assert response.status_code in (admitted if role in ALLOWED[route] else {403}), (
                role,
                route,
            )


async def test_a_stranger_is_sent_to_sign_in_and_no_form_works_without_its_csrf_token(visitor):
    stranger, owner, other = await visitor(), await visitor("owner"), await visitor("owner")
    for _, method, path in requests():
        assert (await stranger.request(method, path)).headers["location"].startswith("/sign-in")
        if method == "POST":
            assert (await owner.post(path)).status_code == 403
            assert (await owner.submit(path, csrf=other.csrf)).status_code == 403
    assert (await stranger.submit("/sign-in", token=OWNER_TOKEN)).status_code == 403


async def test_only_an_approver_decides_a_high_risk_prediction(system, ledger, visitor):
    for role, status in {"worker": 403, "implementer": 403, "governance": 303}.items():
        assert (await system.result("risky"))["status"] == "pending"
        response = await (await visitor(role)).submit("/predictions/risky/verdict", verdict="miss")
        assert response.status_code == status
    assert (await system.result("risky"))["status"] == "miss"


@pytest.mark.parametrize(
    "target", ["//a.example", "/\\a.example", "https://a.example", "/\t/a.example", "", None]
)
def test_sign_in_returns_only_to_a_local_path(target):
    assert local(target) == "/"


@pytest.mark.parametrize(
    "settings", [Settings(owner_token=OWNER_TOKEN, public_url="https://panout.test")]
)
async def test_behind_https_the_session_cookie_is_secure(visitor):
    person = await visitor()
    person.base_url = "https://panout.test"
    cookie = (await person.sign_in(OWNER_TOKEN)).headers["set-cookie"]
    assert all(flag in cookie for flag in ("HttpOnly", "SameSite=lax", "Secure"))


async def test_repeated_failures_to_sign_in_are_refused(visitor):
    person = await visitor()
    for _ in range(MAX_FAILURES):
        assert (await person.sign_in("wrong")).status_code == 401
    assert (await person.sign_in(OWNER_TOKEN)).status_code == 429


async def test_a_token_limited_to_a_project_sees_no_other(system, ledger, visitor):
    await system.predict(prediction("x", "hidden claim", project_id="hidden", review_id="hidden-r"))
    await system.sync(commit("hidden work", project_id="hidden"), source="hidden-git")
    await system.settle()
    person = await visitor("governance", projects=["shop"])
    for path in set(READABLE) - {"/ledger.xlsx"}:
        text = (await person.get(path.format(**IDS))).text
        assert not any(word in text for word in ("hidden claim", "hidden-", 'value="hidden"')), path
    assert (await person.get("/predictions/x")).status_code == 404
    assert (await person.get("/queue?done=x")).status_code == 404
    assert (await person.get("/sources?project_id=hidden")).status_code == 403
