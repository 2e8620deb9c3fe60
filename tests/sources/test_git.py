import pytest
from hypothesis import given, settings, strategies as st

from panout.errors import PanoutError
from panout.rules.coverage import BEGINNING
from panout_evidence.sources.base import Context
from panout_evidence.sources.git import GitSource
from panout_evidence.sources.landing import Landings
from panout_evidence.sources.local import combine, read_repository
from tests.sources.repositories import Repo, march

NOW = march(30)


@pytest.fixture
def repo(tmp_path):
    repo = Repo(tmp_path / "repo")
    repo.commit("start", 1, "README")
    return repo


def read(repo, cursor=None, **settings):
    source = GitSource(
        **{"name": "git", "repository": str(repo.path), "project": "shop"} | settings
    )
    identities = {("git", "mei@example.com"): "mei"}
    context = Context(NOW, identities=identities, cache=repo.path.parent / "cache")
    batches = list(source.read(cursor or {}, context))
    return combine(batches), batches[-1].cursor


def days(found):
    return {record.text.partition("\n")[0]: record.event_time.day for record in found.records}


def test_a_commit_keeps_its_message_paths_and_author_but_no_secret(repo):
    repo.commit("", 2)
    sha = repo.commit("支援 LINE Pay\n\nUses https://me:pw@pay.test", 2, "結帳/a b.py", "odd\nname")
    found, _ = read(repo)
    newest = found.records[0]
    assert (newest.source_id, newest.profile_id, newest.paths) == (sha, "mei", ("結帳/a b.py",))
    assert [it.text for it in found.records] == [
        "支援 LINE Pay\n\nUses https://me:[masked]@pay.test",
        "",
        "start",
    ]
    assert [(it.start, it.end) for it in found.coverage[0].intervals] == [(BEGINNING, NOW)]


def test_work_counts_when_it_is_merged_and_not_before(repo):
    repo.git("switch", "-c", "feature")
    repo.commit("work", 2, "a")
    repo.git("switch", "main")
    repo.commit("other", 3, "b")
    repo.git("switch", "feature")
    repo.git("merge", "main", "-m", "catch up", day=4)
    before, cursor = read(repo, branch="main")
    assert days(before) == {"start": 1, "other": 3}

    repo.git("switch", "main")
    repo.git("merge", "--no-ff", "feature", "-m", "merge", day=9)
    assert days(read(repo, cursor)[0]) == {"work": 9, "merge": 9}
    assert days(read(repo)[0]) == {"start": 1, "other": 3, "work": 9, "merge": 9}


def test_a_rebase_a_squash_and_a_revert_count_from_when_they_were_made(repo):
    for branch in ("rebased", "squashed"):
        repo.git("switch", "-c", branch, "main")
        repo.commit(branch, 2, branch)
    repo.git("switch", "main")
    repo.git("merge", "--squash", "squashed")
    repo.commit("squash", 5)
    repo.git("rebase", "main", "rebased", day=6)
    repo.git("switch", "main")
    repo.git("merge", "rebased")
    repo.git("revert", "--no-edit", "HEAD", day=7)
    assert days(read(repo)[0]) == {"start": 1, "squash": 5, "rebased": 6, 'Revert "rebased"': 7}


@pytest.mark.parametrize(
    "message",
    [
        "Merge branch 'main' of example.com:team/shop",
        "Merge remote-tracking branch 'origin/main'",
        "Merge remote-tracking branch 'refs/remotes/origin/main' into laptop",
        "Merge branch 'main' into laptop",
        "Merge branch 'master' of https://example.com/shop",
    ],
)
def test_a_pull_does_not_make_late_what_was_already_on_the_branch(repo, message):
    repo.git("branch", "laptop")
    repo.commit("on time", 10, "a")
    repo.git("switch", "laptop")
    repo.commit("a colleague's", 12, "b")
    repo.git("merge", "main", "-m", message, day=17)
    repo.git("switch", "main")
    repo.git("merge", "laptop")
    assert days(read(repo)[0]) == {"start": 1, "on time": 10, "a colleague's": 17}


def test_a_clone_is_read_as_its_remote_was_at_the_last_fetch(repo):
    clone = repo.path.parent / "clone"
    repo.git("clone", repo.path, clone, day=4)
    repo.git("-C", clone, "commit", "--allow-empty", "-m", "unpushed", day=5)
    repo.commit("pushed", 6, "a")
    found, _ = read(repo, repository=str(clone))
    assert (days(found), found.coverage[0].intervals[0].end) == ({"start": 1}, march(4))
    assert found.warnings[0].message == (
        "read the branch origin/main, up to its last fetch at 2026-03-04 08:00; "
        "unmerged work on main was not read"
    )

    repo.git("-C", clone, "fetch", day=7)
    found, _ = read(repo, repository=str(clone))
    assert (days(found), found.coverage[0].intervals[0].end) == ({"start": 1, "pushed": 6}, NOW)


def test_a_repository_with_no_remote_is_read_at_its_head_unless_a_branch_is_named(repo):
    repo.git("switch", "-c", "develop")
    repo.commit("work", 2, "a")
    assert days(read(repo)[0]) == {"start": 1, "work": 2}
    assert days(read(repo, branch="main")[0]) == {"start": 1}


def test_a_remote_read_without_a_server_is_cloned_into_the_chosen_cache(
    repo, tmp_path, monkeypatch
):
    monkeypatch.setenv("PANOUT_CACHE_DIR", str(tmp_path / "chosen"))
    repo.commit("work", 1)
    assert "work" in [
        r.text for r in read_repository(repo.path.as_uri(), "shop", Context(march(9))).records
    ]
    assert len(list((tmp_path / "chosen" / "repositories").iterdir())) == 1


def test_a_shallow_clone_covers_only_what_it_holds_until_it_is_deepened(repo):
    repo.commit("old", 5, "a")
    repo.commit("new", 9, "b")
    clone = repo.path.parent / "clone"
    repo.git("clone", "--depth=1", repo.path.as_uri(), clone)
    found, cursor = read(repo, repository=str(clone))
    assert found.coverage[0].intervals[0].start == march(9)
    assert "shallow" in found.warnings[0].message

    repo.git("-C", clone, "fetch", "--unshallow")
    found, _ = read(repo, cursor, repository=str(clone))
    assert (len(found.records), found.coverage[0].intervals[0].start) == (3, BEGINNING)


def test_paths_divide_a_repository_between_projects(repo):
    repo.commit("both", 2, "apps/shop/a", "apps/blog/b")
    repo.commit("neither", 3, "apps/shopping/a")
    found, _ = read(repo, project=None, paths={"shop": ["apps/shop/"], "blog": ["apps/blog"]})
    assert [(it.project_id, it.paths) for it in found.records] == [
        ("shop", ("apps/shop/a",)),
        ("blog", ("apps/blog/b",)),
    ]


def test_a_missing_repository_or_branch_is_an_error_and_not_an_empty_history(repo):
    with pytest.raises(PanoutError, match="nowhere"):
        read_repository(str(repo.path / "nowhere"), "shop", Context(NOW))
    with pytest.raises(PanoutError, match="no commits on --all"):
        read(repo, branch="--all")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.data())
def test_a_commit_lands_with_the_oldest_first_parent_commit_that_holds_it(data):
    parents, holds = {0: []}, {0: {0}}
    for new in range(1, 12):
        earlier = st.lists(st.integers(0, new - 1), min_size=1, max_size=2, unique=True)
        parents[new] = data.draw(earlier)
        holds[new] = {new}.union(*(holds[parent] for parent in parents[new]))
    line = [11]
    while parents[line[-1]]:
        line.append(parents[line[-1]][0])

    landings = Landings("main")
    for commit in sorted(holds[11], reverse=True):
        landed = landings.of(str(commit), list(map(str, parents[commit])), march(commit + 1))
        oldest = min(each for each in line if commit in holds[each])
        is_side_merge = commit not in line and len(parents[commit]) > 1
        assert landed == (None if is_side_merge else march(oldest + 1))
