"""Templates, which escape everything and fail on a name that they were not given."""

from datetime import tzinfo
from functools import cache
from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from panout.i18n import Language
from panout_console.wording import Wording

STATIC = Path(__file__).with_name("static")


def url(path: str, /, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}{'&' if '?' in path else '?'}{urlencode(given)}" if given else path


def path_of(kind: str, id: str) -> str:
    return f"/{kind}/{quote(id, safe='')}"


def is_web_address(address: str | None) -> bool:
    return (address or "").lower().startswith(("http://", "https://"))


@cache
def environment(language: Language, zone: tzinfo) -> Environment:
    env = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    words = Wording(language, zone)
    env.globals.update(t=words.say, label=words.label, language=language, url=url, path_of=path_of)
    env.globals["first_of"] = words.first
    env.filters.update(day=words.day, time=words.time, figure=words.figure, count="{:,}".format)
    env.filters["said"] = words.message
    env.tests["web_address"] = is_web_address
    return env
