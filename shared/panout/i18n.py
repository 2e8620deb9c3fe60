"""The one catalogue of what Panout says, in `locales/LANGUAGE.po`.

An entry's id is its code. Page text and the names of values have keys, such as `status.hit`. A
message raised in Python has its English text for a code, so that the source reads as it is.
In a translation, `{role:@role}` writes the value by its name in that section: `role.owner`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, reduce
from importlib.resources import files
from string import Formatter
from typing import Any, Literal

Language = Literal["zh-TW", "en"]


class Message(str):
    """English text that knows its code and values, so that it can be said in another language."""

    code: str
    params: Mapping[str, Any]

    def __str__(self) -> str:
        """So that `str(error)` is still a message."""
        return self

    def mapped(self, change: Callable[[str], str]) -> "Message":
        """The same message with each piece of text in it changed."""

        def changed(value: Any) -> Any:
            if isinstance(value, list):
                return [changed(each) for each in value]
            if isinstance(value, Message):
                return value.mapped(change)
            return change(value) if isinstance(value, str) else value

        params = {name: changed(value) for name, value in self.params.items()}
        return restored(change("".join(self)), self.code, params)


def msg(code: str, /, **params: object) -> Message:
    """A list among the values is written with commas."""
    plain = {name: _plain(value) for name, value in params.items()}
    shown = {
        name: ", ".join(map(str, v)) if isinstance(v, list) else v for name, v in plain.items()
    }
    return restored(code.format(**shown), code, plain)


def worded(text: str, code: str, /, **params: object) -> Message:
    """For a message whose English is not simply its code filled in."""
    return restored(text, code, {name: _plain(value) for name, value in params.items()})


def clauses(parts: Sequence[str]) -> Message:
    return worded("; ".join(parts), "{clauses:;}", clauses=list(parts))


def either(choices: Sequence[str]) -> str:
    return reduce(lambda a, b: msg("{one} or {other}", one=a, other=b), choices)


def restored(text: str, code: str, params: Mapping[str, Any]) -> Message:
    message = Message(text)
    message.code, message.params = code, params
    return message


def _plain(value: object) -> Any:
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return value if isinstance(value, int | float) else str(value)


def stored(value: Any) -> Any:
    """A message as JSON: its code and values. `translated` takes it."""
    if isinstance(value, Message):
        return {"code": value.code, "params": {k: stored(v) for k, v in value.params.items()}}
    return [stored(each) for each in value] if isinstance(value, list) else value


@cache
def catalogue(language: Language) -> Mapping[str, str]:
    from babel.messages.pofile import read_po  # Most commands never need it.

    name = f"locales/{language.replace('-', '_')}.po"
    with files("panout").joinpath(name).open("rb") as source:
        return {str(each.id): str(each.string) for each in read_po(source) if each.id}


class _Translator(Formatter):
    def __init__(self, language: Language) -> None:
        self._language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list):
            joint = say("list.semicolon" if format_spec == ";" else "list.comma", self._language)
            return joint.join(self.format_field(each, format_spec.strip(";")) for each in value)
        if isinstance(value, Message | dict):
            return translated(value, self._language)
        if format_spec.startswith("@"):
            return label(format_spec[1:], value, self._language)
        return format(value, format_spec)


def say(key: str, language: Language, /, **values: object) -> str:
    return _filled(catalogue(language)[key], language, values)


def _filled(template: str, language: Language, values: Mapping[str, Any]) -> str:
    return _Translator(language).vformat(template, (), values) if "{" in template else template


def gettext(text: str, language: Language) -> str:
    """For a sentence of ours that has no values, and so is stored as its own code."""
    return catalogue(language).get(text, text)


def has(key: str) -> bool:
    return key in catalogue("en")


def label(section: str, value: object, language: Language) -> str:
    """The name of a value. One that a team made up, such as a signal type, is its own name."""
    return catalogue(language).get(f"{section}.{value}", str(value))


def translated(message: str | Mapping[str, Any], language: Language) -> str:
    """Takes a message, or a stored one. Other text, such as git's own, stays as it is."""
    if isinstance(message, Message):
        code, params = message.code, message.params
    elif isinstance(message, str):
        return message
    else:
        code, params = message["code"], message["params"]
    return _filled(catalogue(language).get(code, code), language, params)
