"""The excerpt of what a commit changed."""

from panout.limits import MAX_CHANGES_CHARS
from panout_evidence.sources.base import Context
from panout_evidence.sources.changes import changed_lines, excerpt
from panout_evidence.sources.github import GitHubSource
from panout_evidence.sources.local import read_repository, read_source
from tests.sources.github_server import github_server
from tests.sources.repositories import Repo, march


def test_a_commit_carries_its_added_and_removed_lines_with_secrets_masked(tmp_path):
    repo = Repo(tmp_path / "shop")
    repo.commit("cash only", 1, "結帳/pay me.py")
    (repo.path / "結帳/pay me.py").write_text("accept LINE Pay\n-- x\npassword=Shop2026!x\n")
    (repo.path / "logo.png").write_bytes(b"\x00\x01")
    repo.commit("update", 2, "package-lock.json", ".env")
    repo.commit("nothing", 3)

    records = read_repository(str(repo.path), "shop", Context(march(9))).records

    assert {record.text: record.changes for record in records} == {
        "cash only": "結帳/pay me.py\n+cash only",
        "update": "結帳/pay me.py\n+accept LINE Pay\n+-- x\n+password=[masked]\n-cash only",
        "nothing": "",
    }


def test_a_large_file_leaves_the_others_their_share():
    large = changed_lines(f"+line {number} of a long file" for number in range(5_000))

    text = excerpt({"a.py": large, "b.py": ["+small"], "c.py": large})

    assert MAX_CHANGES_CHARS - 40 < len(text) <= MAX_CHANGES_CHARS
    assert "\nb.py\n+small\nc.py\n+line 0 " in text
    assert abs(text.index("b.py") - len(text) / 2) < 40


def test_github_gives_the_changes_of_a_commit():
    with github_server() as github:
        github.commit("a1", "fix", "2026-03-02T00:00:00Z")
        github.files["a1"] = [{"filename": "pay.py", "patch": "@@ -1 +1 @@\n-cash\n+card\n same"}]
        source = GitHubSource(name="s", repository="acme/shop", project="shop", api_url=github.url)
        (record,) = read_source(source, Context(march(9))).records

    assert (record.paths, record.changes) == (("pay.py",), "pay.py\n+card\n-cash")
