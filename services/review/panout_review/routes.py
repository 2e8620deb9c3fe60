"""The review service's HTTP routes."""

from fastapi import APIRouter

from panout.access import Actor, Permission
from panout.fields import Id, Model
from panout.queries import audit_log, lookups
from panout.queries.audit_log import AuditEntry
from panout.result import Page
from panout.stats.estimates import Estimate
from panout.web.filters import Selected
from panout.web.params import Caller, Cursor, Limit, PathId, PathNumber, Rt, needs, page_of
from panout_review import decisions, queue, rubrics, second_audits, tokens

router = APIRouter(tags=["review"])


class Agreement(Model):
    agreement: Estimate


@router.get("/me")
async def who_am_i(actor: Caller) -> Actor:
    """The holder of the token."""
    return actor


@router.post("/tokens", dependencies=[needs(Permission.ADMINISTER)])
async def create_token(rt: Rt, actor: Caller, request: tokens.CreateToken) -> tokens.NewToken:
    """Makes a token, and shows it this once."""
    return await tokens.create_token(rt, actor, request)


@router.get("/tokens")
async def list_tokens(rt: Rt, actor: Caller) -> Page[tokens.TokenInfo]:
    """Everyone who has been given access."""
    return Page(items=await tokens.list_tokens(rt.pool, actor))


@router.delete("/tokens/{token_id}", dependencies=[needs(Permission.ADMINISTER)])
async def revoke_token(rt: Rt, actor: Caller, token_id: PathNumber) -> tokens.TokenInfo:
    """Revokes a token and ends its sessions."""
    return await tokens.revoke_token(rt, actor, token_id)


@router.get("/queue")
async def review_queue(
    rt: Rt,
    actor: Caller,
    project_id: Id | None = None,
    owner_profile_id: Id | None = None,
    reason: queue.QueueReason | None = None,
    cursor: Cursor = None,
    limit: Limit = 100,
) -> Page[queue.QueueItem]:
    """What waits for a person, most urgent first."""
    offset = cursor or 0
    items = await queue.queue_items(
        rt.pool,
        actor,
        project_id=project_id,
        owner_profile_id=owner_profile_id,
        reason=reason,
        offset=offset,
        limit=limit + 1,
    )
    return page_of(items, limit, lambda _: offset + limit)


@router.get("/rubric")
async def get_rubric(rt: Rt, actor: Caller) -> rubrics.VersionedRubric:
    """The high-risk rubric in force."""
    return await rubrics.rubric_in_force(rt.pool, actor)


@router.put("/rubric", dependencies=[needs(Permission.GOVERN)])
async def change_rubric(
    rt: Rt, actor: Caller, request: rubrics.ChangeRubric
) -> rubrics.VersionedRubric:
    """Puts a new version in force, for new and open predictions."""
    return await rubrics.change_rubric(rt, actor, request)


@router.get("/audit-log")
async def get_audit_log(
    rt: Rt, actor: Caller, action: Id | None = None, cursor: Cursor = None, limit: Limit = 100
) -> Page[AuditEntry]:
    """Everything that people decided, newest first."""
    actor.require_everywhere(Permission.READ)
    entries = await audit_log.latest(rt.pool, before=cursor, action=action, limit=limit + 1)
    return page_of(entries, limit, lambda entry: entry.id)


@router.post("/{prediction_id}/review", dependencies=[needs(Permission.REVIEW)])
async def review(
    rt: Rt, actor: Caller, prediction_id: PathId, request: decisions.Decide
) -> AuditEntry:
    """Records a person's verdict. 409 if one stands, unless `supersedes` names it."""
    return await decisions.decide(rt, actor, prediction_id, request)


@router.post("/{prediction_id}/withdrawal", dependencies=[needs(Permission.REVIEW)])
async def withdraw(
    rt: Rt, actor: Caller, prediction_id: PathId, request: decisions.Withdraw
) -> AuditEntry:
    """Undoes a person's verdict."""
    return await decisions.withdraw_decision(rt, actor, prediction_id, request)


@router.post("/{prediction_id}/second-opinion", dependencies=[needs(Permission.REVIEW)])
async def second_opinion(
    rt: Rt, actor: Caller, prediction_id: PathId, request: second_audits.SecondOpinion
) -> AuditEntry:
    """Answers an audit that goes to two people. The first person's verdict stands."""
    return await second_audits.answer_second_audit(rt, actor, prediction_id, request)


@router.get("/figures/agreement")
async def agreement(rt: Rt, actor: Caller, selection: Selected) -> Agreement:
    """How often two people gave the same verdict in an audit."""
    return Agreement(agreement=await second_audits.audit_agreement(rt, actor, selection))


@router.post("/{prediction_id}/scores", dependencies=[needs(Permission.ADVISE)])
async def advise(
    rt: Rt, actor: Caller, prediction_id: PathId, request: decisions.NewAdvisoryScore
) -> decisions.AdvisoryScore:
    """Takes an outside judge's score as advice. It changes no Result or figure."""
    return await decisions.add_advisory_score(rt, actor, prediction_id, request)


@router.get("/{prediction_id}/audit")
async def audit_trail(rt: Rt, actor: Caller, prediction_id: PathId) -> Page[AuditEntry]:
    """What people decided about one prediction, oldest first."""
    await lookups.prediction_state(rt.pool, actor, prediction_id)
    return Page(items=await audit_log.of_prediction(rt.pool, prediction_id))
