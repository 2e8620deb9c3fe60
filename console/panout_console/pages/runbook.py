"""The runbook, which alerts link to. It needs no sign-in, so that it opens with PostgreSQL down."""

from functools import cache
from importlib.resources import files
from itertools import pairwise

from fastapi import APIRouter, Request, Response
from markdown_it import MarkdownIt
from markupsafe import Markup

from panout.i18n import Language
from panout_console.page_requests import render, wording_of

router = APIRouter()


@cache
def _body(language: Language) -> Markup:
    parser = MarkdownIt()
    name = "runbook.md" if language == "en" else f"runbook.{language}.md"
    tokens = parser.parse(files("panout_console").joinpath(name).read_text("utf-8"))
    for heading, words in pairwise(tokens):
        if heading.type == "heading_open":
            heading.attrSet("id", words.content.strip("`").lower())
    return Markup(parser.renderer.render(tokens, parser.options, {}))


@router.get("/runbook")
async def runbook(request: Request) -> Response:
    return render(request, "runbook", body=_body(wording_of(request).language))
