"""Makes the two Chinese scripts comparable."""

from collections.abc import Callable
from functools import cache


@cache
def _converter() -> Callable[[str], str]:
    from opencc import OpenCC  # Loaded on first use, since it reads its tables.

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


def simplified(text: str) -> str:
    return text if text.isascii() else _converter()(text.encode(errors="replace").decode())
