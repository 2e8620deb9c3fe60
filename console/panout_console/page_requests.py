"""One request by someone who is signed in: who they are, what they sent, and the page they get."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.types import Message, Receive, Scope, Send

from panout import limits
from panout.access import Actor, Permission
from panout.errors import Forbidden, Unauthenticated
from panout.fields import M, validated
from panout.i18n import Language, msg
from panout.process.runtime import Runtime
from panout.queries import lookups
from panout.web.middleware import routable
from panout_console import drafts
from panout_console.drafts import Draft, Forms, Refusal
from panout_console.navigation import SECTIONS
from panout_console.rendering import environment, url
from panout_console.wording import Wording, preferred
from panout_ledger import names_for
from panout_review import actor_of_session, queue_counts

SESSION_COOKIE = "panout_session"
LANGUAGE_COOKIE = "panout_language"
MOST_FIELDS = 5_000

_MOST_HELD_FOR_A_STRANGER = 8 * 1024 * 1024
_CONNECTION = ("type", "asgi", "http_version", "scheme", "server", "client", "root_path")


class ExpiredForm(Forbidden):
    """The cure is to send it again, not another role."""


def here(request: Request) -> str:
    """The page's own address. A POST that answers with a page says which it is."""
    if request.method != "GET":
        return str(getattr(request.state, "page", "/"))
    query = request.scope["query_string"].decode("latin-1")
    return str(
        request.scope["raw_path"].decode("latin-1").partition("?")[0] + (query and f"?{query}")
    )


def csrf_token(secret: str) -> str:
    return hmac.new(secret.encode(), b"csrf", "sha256").hexdigest()


def check_csrf(offered: object, secret: str) -> None:
    if not secret or not hmac.compare_digest(str(offered).encode(), csrf_token(secret).encode()):
        raise ExpiredForm(msg("The form had expired, so nothing was saved. Send it again."))


def set_cookie(rt: Runtime, response: Response, name: str, value: str, days: int) -> None:
    # Lax, since a link opened from LINE must arrive signed in.
    is_https = rt.settings.console_url.startswith("https:")
    response.set_cookie(name, value, days * 86400, httponly=True, samesite="lax", secure=is_https)


def cookie(request: Request, name: str) -> str:
    """One that this very response sets takes the place of the browser's."""
    fresh: Mapping[str, str] = getattr(request.state, "cookies", {})
    return fresh.get(name) or request.cookies.get(name, "")


def draft_of(request: Request) -> tuple[Draft | None, Refusal | None]:
    return getattr(request.state, "draft", None), getattr(request.state, "refusal", None)


def wording_of(request: Request) -> Wording:
    known: dict[str, Language] = {"zh-TW": "zh-TW", "en": "en"}
    language = known.get(cookie(request, LANGUAGE_COOKIE)) or preferred(
        request.headers.get("accept-language", "")
    )
    return Wording(language, request.app.state.runtime.policy.scoring.time_zone)


def render(
    request: Request, template: str, status: int = 200, /, secret: str = "", **context: object
) -> Response:
    words = wording_of(request)
    forms = Forms(here(request), csrf_token(secret), words, *draft_of(request))
    page = environment(words.language, words.zone).get_template(f"{template}.html")
    return HTMLResponse(page.render(forms=forms, **context), status)


def redirect(path: str, /, **query: object) -> Response:
    path, mark, anchor = path.partition("#")
    return RedirectResponse(url(path, **query) + mark + anchor, 303)


class Redrawn(Response):
    """The page that a draft came from, with the draft in its form."""

    def __init__(
        self,
        request: Request,
        draft: Draft,
        refusal: Refusal | None = None,
        cookies: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__()
        self._app, self._refusal = request.app, refusal
        path, _, query = (draft.page or "/").encode().partition(b"#")[0].partition(b"?")
        state = {"draft": draft.without_secrets(), "refusal": refusal, "cookies": cookies or {}}
        self._scope = {
            name: request.scope[name] for name in _CONNECTION if name in request.scope
        } | {
            "method": "GET",
            "path": routable(path),
            "raw_path": path,
            "query_string": query,
            "headers": [it for it in request.scope["headers"] if not it[0].startswith(b"content-")],
            "state": {**request.scope["state"], **state},
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        cookies = [each for each in self.raw_headers if each[0] == b"set-cookie"]

        async def send_as_ours(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *cookies]
                if self._refusal:
                    message["status"] = self._refusal.status
            await send(message)

        await self._app(self._scope, receive, send_as_ours)


@dataclass(frozen=True)
class PageRequest:
    request: Request
    rt: Runtime
    actor: Actor
    secret: str
    words: Wording
    draft: Draft
    """What a POST sent, or what a page is drawn again with. Otherwise empty."""

    def text(self, name: str) -> str:
        return self.draft.text(name)

    def all(self, name: str) -> list[str]:
        return self.draft.values.get(name, [])

    def parsed(self, model: type[M], /, **fields: object) -> M:
        """The form as a request to a service. A field left empty was not given."""
        given = {k: v for k, v in self.draft.filled().items() if k in model.model_fields}
        return validated(model, given | fields)

    def again(self, page: str) -> Response:
        return Redrawn(self.request, self.draft.model_copy(update={"page": page}))

    async def projects(self) -> list[str]:
        return list(filter(self.actor.sees, await lookups.projects(self.rt.pool)))

    async def page(self, template: str, status: int = 200, /, **context: object) -> Response:
        may = {each.name.lower(): self.actor.may(each) for each in Permission}
        shell = {
            "actor": self.actor,
            "may": may,
            "may_everywhere": {k: v and self.actor.projects is None for k, v in may.items()},
            "sections": SECTIONS,
            "names": await names_for(self.rt.pool, self.actor),
            "waiting": await queue_counts(self.rt.pool, self.actor),
            "query": {
                k: v for k, v in self.request.query_params.items() if k not in ("saved", "n")
            },
            "saved": self.request.query_params.get("saved") if not self.draft.form else None,
            "saved_count": "".join(filter(str.isdigit, self.request.query_params.get("n", ""))),
            "policy": self.rt.policy,
            "now": self.rt.now(),
        }
        return render(self.request, template, status, self.secret, **shell, **context)


async def _page_request(request: Request) -> PageRequest:
    """Every page but sign-in depends on this, so no POST can skip the CSRF check."""
    rt, secret = request.app.state.runtime, cookie(request, SESSION_COOKIE)
    actor = await actor_of_session(rt, secret)
    size = int(request.headers.get("content-length", limits.MAX_BODY_BYTES))
    if request.method == "POST" and (actor or size <= _MOST_HELD_FOR_A_STRANGER):
        async with request.form(
            max_files=1, max_fields=MOST_FIELDS, max_part_size=limits.MAX_BODY_BYTES
        ) as form:
            request.state.draft = await drafts.read(form)
    if actor is None:
        raise Unauthenticated(msg("sign in first"))
    draft = draft_of(request)[0] or Draft(page=None, form="", values={})
    if request.method == "POST":
        check_csrf(draft.text("csrf"), secret)
    return PageRequest(request, rt, actor, secret, wording_of(request), draft)


SignedIn = Annotated[PageRequest, Depends(_page_request)]
