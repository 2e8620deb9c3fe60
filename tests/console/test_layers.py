import re

from tests.support.processes import ROOT


def test_the_console_holds_no_sql():
    sql = re.compile(r"\b(?:SELECT|INSERT INTO|DELETE FROM)\b|\.(?:fetch\w*|execute)\(")
    modules = list((ROOT / "console").rglob("*.py"))
    assert len(modules) > 20
    assert [path.name for path in modules if sql.search(path.read_text())] == []
