"""The runbook, which alerts link to. It needs no sign-in, so that it opens with PostgreSQL down."""

from functools import cache
from importlib.resources import files
from itertools import pairwise

from fastapi import APIRouter, Request, Response
from markdown_it import MarkdownIt
from markupsafe import Markup

from panout_console.visits import render

router = APIRouter()


@cache
def _body() -> Markup:
    parser = MarkdownIt()
    tokens = parser.parse(files("panout_console").joinpath("runbook.md").read_text("utf-8"))
    for heading, words in pairwise(tokens):
        if heading.type == "heading_open":
            heading.attrSet("id", words.content.strip("`").lower())
    return Markup(parser.renderer.render(tokens, parser.options, {}))


@router.get("/runbook")
async def runbook(request: Request) -> Response:
    return render(request, "runbook", body=_body())
