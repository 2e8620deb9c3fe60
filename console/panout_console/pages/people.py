"""Who holds a token, and the people whom the sources name."""

from datetime import timedelta
from typing import Annotated
from uuid import uuid4

from fastapi import APIRouter, Response
from pydantic import Field

from panout import lookups
from panout.access import Permission, Role
from panout.errors import InvalidInput
from panout.fields import Id, Model
from panout.i18n import msg
from panout.names import Names
from panout.web.params import PathNumber
from panout_console.visits import Visit, Visiting, redirect
from panout_evidence import erasure, people
from panout_ledger import naming
from panout_review import tokens

router = APIRouter()


class _Lifetime(Model):
    days: Annotated[int, Field(ge=1, le=3650)] | None = None


class _Person(Model):
    person: Id


@router.get("/people")
async def list_tokens(visit: Visiting) -> Response:
    return await _tokens(visit, None)


async def _tokens(visit: Visit, made: tokens.NewToken | None) -> Response:
    return await visit.page(
        "people",
        tokens=await tokens.listed(visit.rt.pool, visit.actor),
        projects=await visit.projects(),
        roles=list(Role),
        request_key=uuid4().hex,
        made=made,
    )


@router.post("/people")
async def issue_token(visit: Visiting) -> Response:
    """Answers with a page, since the token is shown once and must stay out of any address."""
    visit.actor.require(Permission.ADMINISTER)
    days = visit.parsed(_Lifetime).days
    request = visit.parsed(
        tokens.CreateToken,
        projects=visit.all("projects") or None,
        expires_at=visit.rt.now() + timedelta(days=days) if days else None,
    )
    made = await tokens.create(visit.rt, visit.actor, request)
    visit.request.state.draft, visit.request.state.page = None, "/people"
    return await _tokens(visit, made)


@router.post("/people/{token_id}/revocation")
async def revoke_token(visit: Visiting, token_id: PathNumber) -> Response:
    await tokens.revoke(visit.rt, visit.actor, token_id)
    return redirect("/people", saved=1)


@router.get("/names")
async def list_names(visit: Visiting) -> Response:
    seen = await people.seen(visit.rt.pool, visit.actor)
    by_person: dict[str, list[people.SeenName]] = {}
    for each in seen:
        if each.profile_id:
            by_person.setdefault(each.profile_id, []).append(each)
    return await visit.page(
        "names",
        strangers=[each for each in seen if not each.profile_id],
        by_person=by_person,
        owners=await lookups.owners(visit.rt.pool) if visit.actor.projects is None else [],
    )


@router.post("/names")
async def merge_names(visit: Visiting) -> Response:
    rt, actor = visit.rt, visit.actor
    actor.require_everywhere(Permission.OPERATE)
    if not visit.all("names"):
        raise InvalidInput(msg("Tick the names that are this person's."), field="names")
    typed, known = visit.parsed(_Person).person, (await lookups.names(rt.pool)).people
    ids = {each.casefold(): each for each in (*await lookups.owners(rt.pool), *known)}
    by_name = {name.casefold(): id_ for id_, name in known.items()}
    person = ids.get(typed.casefold()) or by_name.get(typed.casefold()) or typed
    request = visit.parsed(people.Merge, names=visit.all("names"), profile_id=person)
    merged = await people.merge(rt, actor, request)
    if person not in known:
        await naming.give_names(rt, actor, Names(people={person: person}))
    return redirect("/names", saved="merged", n=merged.records)


@router.post("/names/separation")
async def separate_name(visit: Visiting) -> Response:
    visit.actor.require_everywhere(Permission.OPERATE)
    request = visit.parsed(people.Merge, names=visit.all("names"), profile_id=None)
    return redirect(
        "/names", saved="merged", n=(await people.merge(visit.rt, visit.actor, request)).records
    )


@router.post("/sources/erasure")
async def erase(visit: Visiting) -> Response:
    visit.actor.require(Permission.ADMINISTER)
    request = visit.parsed(erasure.Erase)
    erased = await erasure.erase(visit.rt, visit.actor, request)
    page = "/names" if request.profile_id else visit.draft.page or "/sources"
    return redirect(page, saved="erased", n=erased.erased_records)
