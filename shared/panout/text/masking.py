"""Hides keys, tokens and passwords in text before it is stored, logged or sent on.

Vendors' token shapes come from detect-secrets. Its entropy rules are left out, because they
take every commit hash and UUID for a secret.
"""

import re
import string
from functools import cache
from typing import Any

from panout.i18n import Message

MASK = "[masked]"

# These match ordinary words or addresses, backtrack badly, or find only the start of a secret.
# _IN_CONTEXT and _OTHER_TOKENS cover the same ground.
_UNSUITABLE_DETECTORS = frozenset(
    {
        "ArtifactoryDetector",
        "BasicAuthDetector",
        "CloudantDetector",
        "IPPublicDetector",
        "IbmCloudIamDetector",
        "IbmCosHmacDetector",
        "JwtTokenDetector",
        "NpmDetector",
        "PrivateKeyDetector",
        "SoftlayerDetector",
    }
)
_OTHER_TOKENS = (
    r"eyJ[\w-]{8,}+\.[\w-]{8,}+\.",
    r"github_pat_\w{22}",
    r"sk-(?:ant|proj|svcacct|admin)-[\w-]{20}",
    r"sk-[A-Za-z0-9]{32}",
    r"AIza[\w-]{35}",
    r"AKC[A-Za-z0-9]{60}",
    r"(?:npm|hf)_[A-Za-z0-9]{34}",
)
_ASSIGNED = r"""["']?[ \t]{0,4}(?:=>|:=|[:=：])[ \t]{0,4}["']?"""
_LONG_VALUE = r"(?=[\w+/.~-]{0,64}\d)[\w+/.~-]{16,}=*"
_LABEL = r"(?:pass(?:word|wd|code|phrase)|pwd|\bpw|密[碼码]|口令)"
_IS = (
    r"(?: (?:for \w{1,30} )?(?:is|was|(?:has been |is )?(?:changed |reset |set )?to)(?: now)?:? "
    r"|(?:現在|现在|已經|已经|已|我)?(?:(?:更?改|換|换|重?[設设]定?|[變变]更|更新)[成為为]|是|[為为])[:：]?)"
)
_SAID = rf"(?:[ \t]{{0,4}}(?:[:：＝]|=>?|:=)[ \t]{{0,4}}|{_IS} ?)"
_PASSWORD = r"""(?!\[masked\])(?![\"'])[!-~]{3,199}[!#-&*+\-/-:<-Z\\^_a-z~]"""
# What people and programs say of a password, and is not one.
_PLAIN_WORDS = (
    r"(?!(?:required|optional|wrong|incorrect|invalid|missing|empty|null|none|true|false|string|text"
    r"|reset|changed|updated|expired|hashed|encrypted|hidden|shown|visible|weak|strong|saved|stored"
    r"|sent|done|fixed|broken|correct|valid|removed|added|supported|ready|bcrypt|argon2|\w*password"
    r"|validation|masked)\b(?![!-+\-/-:<-~]))"
)
# Letters with a digit or a symbol inside them, or six digits or more.
_LOOKS_SECRET = (
    r"(?<![a-z0-9])(?!argon2|sha-?\d|pbkdf2|[(#]|v\d)(?=[!-~]{6})"
    r"(?=\d{6}|[!-~]{0,64}?(?:[a-z][!@$%^*&#]*\d|\d[!@$%^*&#]*[a-z]|[a-z][!@$%^*&#]+[a-z]))"
)

# Each rule keeps its first group and hides the rest of the match.
_IN_CONTEXT = re.compile(
    "|".join(
        (
            r"(://[^\s:/@]{0,200}+:)(?!\d+/)[^\s/]{1,500}(?=@)",
            r"(://)[\w-]{20,500}+(?=@)",
            rf"((?:token|secret|(?:api|access|secret|private)[_-]?key){_ASSIGNED}){_LONG_VALUE}",
            rf"(\bbearer |authorization: (?:basic|token) |[?&](?:sig|signature|key)=){_LONG_VALUE}",
            # Quoted, or set as in a file of settings.
            rf"({_LABEL}(?:{_ASSIGNED}(?<=[\"'])|{_SAID}[\"'「“`]))"
            r"[^\"'`」”\n]{4,200}(?=[\"'`」”])",
            rf"([?&]{_LABEL}=)[^\s&#]+",
            rf"({_LABEL}=){_PASSWORD}",
            # A word that stands alone after the label, or one that could be nothing else.
            rf"({_LABEL}{_SAID}){_PLAIN_WORDS}{_PASSWORD}(?=[ \t]*+(?:$|[,;(]|[^ -~]|and\b|please\b))",
            rf"({_LABEL}(?:{_SAID}|[ \t]{{1,4}}|(?<![a-z]))){_LOOKS_SECRET}{_PASSWORD}",
        )
    ),
    re.ASCII | re.IGNORECASE | re.MULTILINE,
)
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----"
    r"(?:[\w\s+/=:,.\\]|-(?!----))*+(?:-----END [A-Z0-9 ]{1,50}-----)?",
    re.ASCII,
)

_TOKEN_BYTES = (string.ascii_letters + string.digits + "_-").encode()
_SHAPE = bytes(ord("x") if byte in _TOKEN_BYTES else ord(" ") for byte in range(256))
_SHORTEST_TOKEN = b"x" * 16
_CUES = (
    "pass",
    "pw",
    "口令",
    "密碼",
    "密码",
    "://",
    "token",
    "secret",
    "key",
    "bearer",
    "authoriz",
)
_has_cue = re.compile("|".join(_CUES)).search


@cache
def _tokens() -> re.Pattern[str]:
    # Imported late: it loads an HTTP library, and most text never needs it.
    from detect_secrets.core.plugins.util import get_mapping_from_secret_type_to_class
    from detect_secrets.plugins.base import RegexBasedDetector

    rules = list(_OTHER_TOKENS)
    detectors: dict[str, Any] = get_mapping_from_secret_type_to_class()
    for detector in detectors.values():
        is_suitable = detector.__name__ not in _UNSUITABLE_DETECTORS
        if is_suitable and issubclass(detector, RegexBasedDetector):
            for rule in detector().denylist:
                flags = ("i" if rule.flags & re.I else "") + ("x" if rule.flags & re.X else "")
                rules.append(f"(?{flags}:{rule.pattern})")
    # Starting only where a word starts keeps the search linear and leaves hashes whole.
    return re.compile(rf"(?<![\w-])(?:{'|'.join(rules)})[\w-]*", re.ASCII)


def mask(text: str) -> str:
    """The text with each secret replaced by `[masked]`. Masking twice changes nothing more."""
    if isinstance(text, Message):
        return text.mapped(mask)
    if "PRIVATE KEY" in text:
        text = _PRIVATE_KEY.sub(MASK, text)
    if _SHORTEST_TOKEN in text.encode(errors="replace").translate(_SHAPE):
        text = _tokens().sub(MASK, text)
    if _has_cue(text.lower()):
        text = _IN_CONTEXT.sub(lambda found: found[found.lastindex or 0] + MASK, text)
    return text


def mask_values(document: Any) -> Any:
    """A JSON value with each of its strings masked."""
    if isinstance(document, dict):
        return {key: mask_values(value) for key, value in document.items()}
    if isinstance(document, list):
        return [mask_values(value) for value in document]
    return mask(document) if isinstance(document, str) else document
