import html
import re
from html.parser import HTMLParser


class Page(HTMLParser):
    """A page's forms as a browser would send them, and the words that it shows."""

    def __init__(self, html):
        super().__init__()
        self.forms, self.words, self._open, self._field, self._form = {}, [], [], None, None
        self._outside = []
        self.feed(html)
        for name, value in self._outside:
            next(f for id_, f in self.forms.items() if id_.startswith("decision:"))[1].setdefault(
                name, []
            ).append(value)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, is_box = given.get("name"), given.get("type") == "checkbox"
        is_ours = (
            tag not in ("code", "pre", "style", "textarea")
            and not {"lang", "translate"} & given.keys()
        )
        if tag not in ("input", "meta", "link"):
            self._open.append(is_ours or tag == "html")
        self.words += [
            given[it]
            for it in ("placeholder", "aria-label", "title")
            if given.get(it) and "translate" not in given
        ]
        if tag == "form":
            self._form = {}
            self.forms[given.get("data-draft", given.get("action") or "")] = (
                given.get("action"),
                self._form,
            )
        elif (
            tag == "input"
            and name
            and given.get("type") != "file"
            and (not is_box or "checked" in given)
        ):
            if given.get("form") == "decision":
                self._outside.append((name, given.get("value", "")))
            elif self._form is not None:
                self._form.setdefault(name, []).append(given.get("value", ""))
        elif tag in ("textarea", "select") and self._form is not None:
            self._field = self._form.setdefault(name, [])
            self._field.append("" if tag == "textarea" else None)
        elif tag == "option" and self._field and (self._field[-1] is None or "selected" in given):
            self._field[-1] = given["value"]

    def handle_endtag(self, tag):
        self._open.pop()
        self._form = None if tag == "form" else self._form
        self._field = None if tag in ("textarea", "select") else self._field

    def handle_data(self, data):
        if self._field and self.lasttag == "textarea":
            self._field[-1] += data
        elif all(self._open):
            self.words.append(data)


def refusals(response):
    """What the page says is wrong, as text."""
    found = re.findall(r'class="[^"]*refusal"[^>]*>(?:<p>)?([^<]*)', response.text)
    return [html.unescape(each) for each in found]


# Names of products and formats, which Chinese writes as they are.
_NAMES = """Panout PLS LINE Pay Developers Git GitHub Webhook PostgreSQL NATS JetStream Alertmanager Compose
    Slack Trello Asana Excel Word Markdown CSV XLSX DOCX JSON UTF Big Unicode SSH HTTP https MiB UTC
    AI Brier Asia Taipei"""
_LITERAL = re.compile(
    r"`[^`]*`|https?://\S+|\w*[_./]\w[\w./]*|\bpanout (?:up|sync)\b|\b[0-9a-f]{7,}\b", re.ASCII
)


def english_in(text):
    words = re.findall(r"[A-Za-z]{2,}", _LITERAL.sub("", text))
    return [word for word in words if word not in _NAMES.split()]
