"""What a person typed into a form, and how a page shows it again.

Every form says which page it stood on. When it is refused, or sign-in or a change of language
comes between, that page is drawn again with the draft in the form. Nothing is stored.
"""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pydantic import ValidationError
from starlette.datastructures import FormData, UploadFile

from panout.fields import Model
from panout_console.wording import Wording

# Browsers read `//host` and `/\host` as another site, and drop tabs and newlines first.
_LOCAL_PATH = re.compile(r"/(?!/)[!-\[\]-~]*")
_SECRETS = frozenset({"csrf", "token", "webhook_secret", "channel_secret"})


def local(path: object) -> str:
    return path if isinstance(path, str) and _LOCAL_PATH.fullmatch(path) else "/"


class Draft(Model):
    page: str | None
    form: str
    values: dict[str, list[str]]

    def text(self, name: str) -> str:
        return self.values.get(name, [""])[-1].strip()

    def filled(self) -> dict[str, str]:
        return {name: text for name in self.values if (text := self.text(name))}

    def without_secrets(self) -> "Draft":
        values = {name: each for name, each in self.values.items() if name not in _SECRETS}
        return Draft(page=self.page and local(self.page), form=self.form, values=values)


async def read(form: FormData) -> Draft:
    """A file becomes `filename` and `content`, which a page can carry to the next step."""
    values: dict[str, list[str]] = {}
    for name, value in form.multi_items():
        if isinstance(value, str):
            # A browser counts a line break as one character, and sends two.
            values.setdefault(name, []).append(value.replace("\r\n", "\n"))
    if isinstance(file := form.get("file"), UploadFile) and file.filename:
        values |= {"filename": [file.filename], "content": [b64encode(await file.read()).decode()]}
    page, name = values.pop("_page", None), values.pop("_form", [""])[0]
    return Draft(page=local(page[-1]) if page else None, form=name, values=values)


def held(carried: object) -> Draft | None:
    """The draft that a sign-in or language form carried."""
    try:
        return Draft.model_validate_json(str(carried)).without_secrets()
    except ValidationError:
        return None


@dataclass(frozen=True)
class Refusal:
    status: int
    message: str
    fields: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Form:
    """One form of a page. With no draft, it gives the defaults."""

    id: str
    words: Wording
    draft: Draft | None = None
    refusal: Refusal | None = None
    _placed: set[str] = field(default_factory=set)

    def value(self, name: str, default: object = None) -> object:
        if self.draft and name in self.draft.values:
            return self.draft.values[name][-1]
        return "" if default is None else default

    def all(self, name: str, default: Iterable[object] = ()) -> list[object]:
        return list(self.draft.values.get(name, ()) if self.draft else default)

    def version(self, name: str, current: object) -> object:
        """That on which the draft was made, until its author has been told of a newer one."""
        is_told = self.refusal and self.refusal.status == 409
        return self.draft.text(name) if self.draft and not is_told else current

    def error(self, name: str) -> str:
        fields = self.refusal.fields if self.refusal else {}
        own = [key for key in fields if key == name or key.startswith(f"{name}.")]
        self._placed.update(own)
        return " ".join(dict.fromkeys(self.words.message(fields[key]) for key in own))

    def other_errors(self) -> list[str]:
        """What no field has shown. Ask once the fields are drawn."""
        if self.refusal is None:
            return []
        if not self.refusal.fields:
            return [self.words.message(self.refusal.message)]
        return [
            self.words.say("form.about", field=key.partition(".")[0], cause=cause)
            for key, cause in self.refusal.fields.items()
            if key not in self._placed
        ]


@dataclass
class Forms:
    """The forms of a page, of which at most one has a draft."""

    page: str
    csrf: str
    words: Wording
    draft: Draft | None = None
    refusal: Refusal | None = None
    _drawn: dict[str, Form] = field(default_factory=dict)

    def get(self, id: str) -> Form:
        if id not in self._drawn:
            is_its = self.draft is not None and self.draft.form == id
            own = (self.draft, self.refusal) if is_its else (None, None)
            self._drawn[id] = Form(id, self.words, *own)
        return self._drawn[id]

    @property
    def is_orphaned(self) -> bool:
        """The draft's form is no longer on the page. Ask once the page is drawn."""
        return self.draft is not None and self.draft.form not in self._drawn

    @property
    def typed(self) -> list[str]:
        names = ("reason", "prediction_text", "text", "advice")
        return [text for name in names if self.draft and (text := self.draft.text(name))]
