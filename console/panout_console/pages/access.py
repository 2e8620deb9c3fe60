"""Signing in and out, and the language. Both carry a draft across."""

import secrets
from urllib.parse import parse_qsl, urlsplit

from fastapi import APIRouter, Request, Response

import panout_review
from panout import limits
from panout.errors import RateLimited, Unauthenticated
from panout.i18n import Language, msg
from panout.web.params import Rt
from panout_console import drafts
from panout_console.drafts import Draft, Refusal, local
from panout_console.page_requests import (
    LANGUAGE_COOKIE,
    SESSION_COOKIE,
    Redrawn,
    SignedIn,
    check_csrf,
    redirect,
    render,
    set_cookie,
)
from panout_console.rendering import url

router = APIRouter()

# Before there is a session, this cookie is what the form's CSRF token is derived from.
_GUEST_COOKIE = "panout_guest"


def sign_in_form(
    request: Request, target: object, draft: Draft | None, status: int = 200
) -> Response:
    guest = request.cookies.get(_GUEST_COOKIE) or secrets.token_urlsafe(32)
    request.state.draft = draft
    response = render(request, "sign_in", status, guest, next=local(target), status=status)
    set_cookie(request.app.state.runtime, response, _GUEST_COOKIE, guest, days=1)
    return response


@router.get("/sign-in")
async def sign_in_page(request: Request, next: str = "/") -> Response:
    return sign_in_form(request, next, None)


@router.post("/sign-in")
async def sign_in(rt: Rt, request: Request) -> Response:
    form = await request.form(max_files=0, max_fields=10, max_part_size=limits.MAX_BODY_BYTES)
    request.state.draft = draft = drafts.held(form.get("held"))
    check_csrf(form.get("csrf"), request.cookies.get(_GUEST_COOKIE, ""))
    try:
        secret = await panout_review.sign_in(
            rt, str(form.get("token", "")), request.client.host if request.client else ""
        )
    except (Unauthenticated, RateLimited) as error:
        return sign_in_form(request, form.get("next"), draft, error.status)
    response = redirect(local(form.get("next")))
    if draft:
        unsaved = Refusal(
            200, msg("Your sign-in had ended, so this is not saved yet. Send it again.")
        )
        response = Redrawn(request, draft, unsaved, {SESSION_COOKIE: secret})
    set_cookie(rt, response, SESSION_COOKIE, secret, panout_review.SESSION_LIFETIME.days)
    return response


@router.post("/sign-out")
async def sign_out(page_request: SignedIn) -> Response:
    await panout_review.sign_out(page_request.rt, page_request.secret)
    response = redirect("/sign-in")
    response.delete_cookie(SESSION_COOKIE)
    response.headers["Clear-Site-Data"] = '"storage"'
    return response


@router.get("/language")
async def choose_language(rt: Rt, to: Language = "zh-TW", next: str = "/") -> Response:
    response = redirect(local(next))
    set_cookie(rt, response, LANGUAGE_COOKIE, to, days=365)
    return response


@router.post("/language")
async def choose_language_with_draft(rt: Rt, request: Request, to: Language = "zh-TW") -> Response:
    form = await request.form(max_files=0, max_fields=10, max_part_size=limits.MAX_BODY_BYTES)
    draft = drafts.held(form.get("held"))
    response = Redrawn(request, draft, None, {LANGUAGE_COOKIE: to}) if draft else redirect("/")
    set_cookie(rt, response, LANGUAGE_COOKIE, to, days=365)
    return response


@router.post("/search")
async def search_beside_a_draft(page_request: SignedIn) -> Response:
    """Searches the records on a prediction's page, and keeps what its form holds."""
    page = urlsplit(page_request.draft.page or "/")
    query = dict(parse_qsl(page.query)) | {
        "q": page_request.text("q"),
        "offset": page_request.text("offset"),
    }
    return page_request.again(url(page.path, **query))
