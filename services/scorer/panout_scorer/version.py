"""Versions that follow the code and its data, so that no change can forget to change them."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from panout import evidence, judgement
from panout.rules import coverage, deadlines, window

PACKAGE = Path(__file__).parent
RULES = (
    PACKAGE / "judge",
    *(Path(str(module.__file__)) for module in (coverage, deadlines, evidence, judgement, window)),
)
"""What every reader's readings depend on."""


def version_of(*paths: Path) -> str:
    """Of these files, and all in these folders. Comments, docstrings and layout do not count."""
    return hashlib.sha256(b"".join(map(_digest, _files(paths)))).hexdigest()[:10]


def _files(paths: tuple[Path, ...]) -> Iterator[Path]:
    for path in paths:
        found = [path] if path.is_file() else sorted(path.rglob("*"), key=Path.as_posix)
        yield from (
            each for each in found if each.suffix in (".py", ".json", ".safetensors", ".txt")
        )


@cache
def _digest(path: Path) -> bytes:
    content = path.read_bytes()
    if path.suffix == ".py":
        content = ast.unparse(_WithoutDocstrings().visit(ast.parse(content))).encode()
    return hashlib.sha256(content).digest()


class _WithoutDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node
