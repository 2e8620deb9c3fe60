"""Who holds a token, and the people whom the sources name."""

from datetime import timedelta
from typing import Annotated
from uuid import uuid4

from fastapi import APIRouter, Response
from pydantic import Field

import panout_evidence
import panout_review
from panout.access import Permission, Role
from panout.errors import InvalidInput
from panout.fields import Id, Model
from panout.i18n import msg
from panout.names import Names
from panout.queries import lookups
from panout.web.params import PathNumber
from panout_console.page_requests import PageRequest, SignedIn, redirect
from panout_ledger import give_names

router = APIRouter()


class _Lifetime(Model):
    days: Annotated[int, Field(ge=1, le=3650)] | None = None


class _Person(Model):
    person: Id


@router.get("/people")
async def list_tokens(page_request: SignedIn) -> Response:
    return await _tokens(page_request, None)


async def _tokens(page_request: PageRequest, made: panout_review.NewToken | None) -> Response:
    return await page_request.page(
        "people",
        tokens=await panout_review.list_tokens(page_request.rt.pool, page_request.actor),
        projects=await page_request.projects(),
        roles=list(Role),
        request_key=uuid4().hex,
        made=made,
    )


@router.post("/people")
async def issue_token(page_request: SignedIn) -> Response:
    """Answers with a page, since the token is shown once and must stay out of any address."""
    page_request.actor.require(Permission.ADMINISTER)
    days = page_request.parsed(_Lifetime).days
    request = page_request.parsed(
        panout_review.CreateToken,
        projects=page_request.all("projects") or None,
        expires_at=page_request.rt.now() + timedelta(days=days) if days else None,
    )
    made = await panout_review.create_token(page_request.rt, page_request.actor, request)
    page_request.request.state.draft, page_request.request.state.page = None, "/people"
    return await _tokens(page_request, made)


@router.post("/people/{token_id}/revocation")
async def revoke_token(page_request: SignedIn, token_id: PathNumber) -> Response:
    await panout_review.revoke_token(page_request.rt, page_request.actor, token_id)
    return redirect("/people", saved=1)


@router.get("/names")
async def list_names(page_request: SignedIn) -> Response:
    seen = await panout_evidence.seen_names(page_request.rt.pool, page_request.actor)
    by_person: dict[str, list[panout_evidence.SeenName]] = {}
    for each in seen:
        if each.profile_id:
            by_person.setdefault(each.profile_id, []).append(each)
    return await page_request.page(
        "names",
        strangers=[each for each in seen if not each.profile_id],
        by_person=by_person,
        owners=await lookups.owners(page_request.rt.pool)
        if page_request.actor.projects is None
        else [],
    )


@router.post("/names")
async def merge_names(page_request: SignedIn) -> Response:
    rt, actor = page_request.rt, page_request.actor
    actor.require_everywhere(Permission.OPERATE)
    if not page_request.all("names"):
        raise InvalidInput(msg("Tick the names that are this person's."), field="names")
    typed, known = page_request.parsed(_Person).person, (await lookups.names(rt.pool)).people
    ids = {each.casefold(): each for each in (*await lookups.owners(rt.pool), *known)}
    by_name = {name.casefold(): id_ for id_, name in known.items()}
    person = ids.get(typed.casefold()) or by_name.get(typed.casefold()) or typed
    request = page_request.parsed(
        panout_evidence.Merge, names=page_request.all("names"), profile_id=person
    )
    merged = await panout_evidence.merge_names(rt, actor, request)
    if person not in known:
        await give_names(rt, actor, Names(people={person: person}))
    return redirect("/names", saved="merged", n=merged.records)


@router.post("/names/separation")
async def separate_name(page_request: SignedIn) -> Response:
    page_request.actor.require_everywhere(Permission.OPERATE)
    request = page_request.parsed(
        panout_evidence.Merge, names=page_request.all("names"), profile_id=None
    )
    return redirect(
        "/names",
        saved="merged",
        n=(await panout_evidence.merge_names(page_request.rt, page_request.actor, request)).records,
    )


@router.post("/sources/erasure")
async def erase(page_request: SignedIn) -> Response:
    page_request.actor.require(Permission.ADMINISTER)
    request = page_request.parsed(panout_evidence.Erase)
    erased = await panout_evidence.erase(page_request.rt, page_request.actor, request)
    page = "/names" if request.profile_id else page_request.draft.page or "/sources"
    return redirect(page, saved="erased", n=erased.erased_records)
