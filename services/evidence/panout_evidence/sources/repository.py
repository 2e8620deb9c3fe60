"""Runs git."""

import base64
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from panout.errors import Unavailable
from panout.i18n import msg
from panout.text.masking import mask
from panout_evidence.sources.changes import Patches, changed_lines, is_worth_reading

_TIMEOUT_SECONDS = 1800
_LATEST_SECOND = 7_258_118_400  # The year 2200: a commit may claim any date at all.
_MOST_LINES = 400
# As git has it: a scheme, or a colon before any slash, which is SSH's short form.
_REMOTE = re.compile(r"\w+://|[^/:]+:")
_ENVIRONMENT = {
    "GIT_ALLOW_PROTOCOL": "file:git:http:https:ssh",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_FLUSH": "0",
    "LC_ALL": "C",
}
_WITHOUT_THE_SERVERS_LOGINS = {
    "GIT_ALLOW_PROTOCOL": "http:https",
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_PARAMETERS": "",
    "GIT_ASKPASS": "",
    "HOME": os.devnull,
    "XDG_CONFIG_HOME": os.devnull,
}
# Git allows no NUL in a message and no empty path, so only a header follows an empty field.
_LOG = (
    "log",
    "-z",
    "--format=%x00%H %ct %P%n%aE%n%aN%n%B",
    "--date-order",
    "--name-only",
    "--root",
    "--diff-merges=first-parent",
    "--no-renames",
    "--no-relative",
    "--no-color",
    "--no-show-signature",
    "--encoding=UTF-8",
)
# Git takes a file past the threshold for binary, and does not compare it.
_PATCHES = (
    "-c",
    "core.bigFileThreshold=512k",
    "-c",
    "core.quotePath=false",
    "log",
    "--format=%x00%H%x00",
    "--no-walk=unsorted",
    "--patch",
    "--unified=0",
    "--root",
    "--diff-merges=first-parent",
    "--find-renames=100%",
    "--no-relative",
    "--no-color",
    "--no-show-signature",
    "--no-prefix",
    "--no-ext-diff",
    "--no-textconv",
    "--ignore-submodules",
)
_FILE_HEADER = re.compile(r"^(?:\+\+\+|---) (?!/dev/null)(.+?)\t?$", re.MULTILINE)


class Commit(NamedTuple):
    sha: str
    parents: list[str]
    committed: datetime
    email: str
    author: str
    message: str
    paths: list[str]


def is_remote(location: str) -> bool:
    return bool(_REMOTE.match(location))


@dataclass(frozen=True)
class Remote:
    url: str
    token: str | None = field(default=None, repr=False)
    address: str | None = None
    """The one place to which git may connect, as `host:port:addresses`."""

    @property
    def environment(self) -> dict[str, str]:
        """The token goes by environment, since any user can read a command line."""
        config, environment = dict[str, str](), dict[str, str]()
        if self.token:
            basic = base64.b64encode(f"x-access-token:{self.token}".encode()).decode()
            config["http.extraHeader"] = f"Authorization: Basic {basic}"
        if self.address:
            config |= {"http.curloptResolve": self.address, "http.followRedirects": "false"}
            environment |= _WITHOUT_THE_SERVERS_LOGINS
        for number, (key, value) in enumerate(config.items()):
            environment |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
        return environment | ({"GIT_CONFIG_COUNT": str(len(config))} if config else {})

    def check(self, branch: str | None) -> None:
        """Asks for the branch, without fetching it."""
        ref = f"refs/heads/{branch}" if branch else "HEAD"
        with tempfile.TemporaryDirectory() as empty:
            if not Repository(Path(empty), is_scratch=True).run(
                "ls-remote", "--", self.url, ref, **self.environment
            ):
                raise Unavailable(
                    msg("The repository has no branch {branch}.", branch=branch or ref)
                )


@dataclass(frozen=True)
class Repository:
    path: Path
    is_scratch: bool = False
    """Panout chose the folder, so a message need not name it."""

    @classmethod
    def fetched(cls, remote: Remote, branch: str | None, folder: Path) -> tuple["Repository", str]:
        """A copy of the remote branch, in which it is `main`, and the branch's own name."""
        copy = cls(folder, is_scratch=True)
        copy.path.mkdir(parents=True, exist_ok=True, mode=0o700)
        # Hosts serve SHA-1, whatever this machine's git makes by default.
        copy.run("init", "--bare", "--quiet", "--object-format=sha1")
        url, credentials = remote.url, remote.environment
        refspec = f"+{f'refs/heads/{branch}' if branch else 'HEAD'}:refs/heads/main"
        options = ("--quiet", "--no-tags", "--update-shallow", "--no-write-fetch-head")
        copy.run("fetch", *options, "--", url, refspec, **credentials)
        if branch is None:
            head = copy.run("ls-remote", "--symref", "--", url, "HEAD", **credentials)
            branch = found[1] if (found := re.match(r"ref: refs/heads/(\S+)", head)) else "HEAD"
        return copy, branch

    @classmethod
    def local(cls, path: Path) -> "Repository":
        """Git looks upwards for a repository, and would give a plain folder its parent's commits."""
        found = cls(path)
        if found.ask("rev-parse", "--show-prefix"):
            root = found.ask("rev-parse", "--show-toplevel")
            raise Unavailable(
                msg(
                    "{path} is not a repository, but a folder inside {root}. Name that instead; a "
                    "source's `paths` can keep to this folder.",
                    path=path,
                    root=root,
                )
            )
        return found

    def run(self, *arguments: str, **environment: str) -> str:
        done = self._attempt(*arguments, **environment)
        if done.returncode:
            raise self._failure(done.stderr)
        return done.stdout.decode(errors="replace").strip()

    def resolve(self, revision: str) -> str | None:
        found = self._attempt("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
        return None if found.returncode else found.stdout.decode().strip()

    def ask(self, *arguments: str) -> str:
        """The answer to a question that may have none."""
        return self._attempt(*arguments).stdout.decode(errors="replace").strip()

    def holds(self, tip: str, commit: str) -> bool:
        return self._attempt("merge-base", "--is-ancestor", commit, tip).returncode == 0

    def file(self, name: str) -> Path:
        """One of git's own files."""
        return self.path / self.run("rev-parse", "--git-path", name)

    def shallow_edge(self, tip: str) -> dict[str, datetime]:
        """The commits whose parents a shallow clone left out."""
        listing = self.file("shallow")
        if not listing.exists():
            return {}
        cut = set(listing.read_text().split())
        roots = self.run("rev-list", "--max-parents=0", "--timestamp", tip).splitlines()
        return {sha: _moment(seconds) for seconds, sha in map(str.split, roots) if sha in cut}

    def commits(self, tip: str, since: str | None) -> Iterator[Commit]:
        """Streams the commits that `tip` has and `since` has not, each before its parents."""
        header, paths, expects_header = "", list[str](), False
        for piece in self._fields(*_LOG, tip, *([f"^{since}"] if since else []), "--"):
            if not piece:
                if header:
                    yield _commit(header, paths)
                header, paths, expects_header = "", [], True
            elif expects_header:
                header, expects_header = piece, False
            else:
                paths.append(piece.removeprefix("\n"))
        if header:
            yield _commit(header, paths)

    def patches(self, shas: Sequence[str]) -> Iterator[tuple[str, Patches]]:
        """Nothing from a partial clone, which would ask its remote for each file in turn."""
        if not shas or self.ask("config", "--get-regexp", r"remote\..*\.promisor"):
            return
        sha, wanted = "", set(shas)
        for piece in self._fields(*_PATCHES, *shas, "--"):
            # A file that turns binary far from its start can put a NUL in the diff too.
            if piece in wanted:
                sha = piece
            elif sha:
                yield sha, dict(_files(piece))
                sha = ""

    def _fields(self, *arguments: str) -> Iterator[str]:
        with (
            tempfile.TemporaryFile() as errors,
            subprocess.Popen(
                self._command(arguments), stdout=subprocess.PIPE, stderr=errors, env=_environment()
            ) as git,
        ):
            assert git.stdout is not None
            rest = b""
            while chunk := git.stdout.read(max(1 << 15, len(rest))):
                whole, separator, rest = (rest + chunk).rpartition(b"\x00")
                if separator:
                    yield from whole.decode(errors="replace").split("\x00")
            if rest:
                yield rest.decode(errors="replace")
            if git.wait():
                errors.seek(0)
                raise self._failure(errors.read())

    def _command(self, arguments: tuple[str, ...]) -> list[str]:
        # The folder was named by the operator, so it is not one that git has wandered into.
        return ["git", "-c", "safe.bareRepository=all", "-C", str(self.path), *arguments]

    def _attempt(self, *arguments: str, **environment: str) -> subprocess.CompletedProcess[bytes]:
        try:
            return subprocess.run(
                self._command(arguments),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                env=_environment() | environment,
                timeout=_TIMEOUT_SECONDS,
            )
        except FileNotFoundError:
            raise Unavailable(msg("git is not installed. Install git 2.31 or later.")) from None
        except subprocess.TimeoutExpired:
            raise Unavailable(
                msg(
                    "git took more than {timeout_seconds} minutes.",
                    timeout_seconds=_TIMEOUT_SECONDS // 60,
                )
            ) from None

    def _failure(self, stderr: bytes) -> Unavailable:
        said = " ".join(mask(stderr.decode(errors="replace")).split())[:500]
        if self.is_scratch:
            return Unavailable(msg("git failed to read the repository: {said}", said=said))
        return Unavailable(msg("git failed in {path}: {said}", path=self.path, said=said))


def _environment() -> dict[str, str]:
    # Inside a git hook GIT_DIR is set, and would override -C.
    return {key: value for key, value in os.environ.items() if key != "GIT_DIR"} | _ENVIRONMENT


def _moment(seconds: str) -> datetime:
    return datetime.fromtimestamp(
        min(int(seconds) if seconds.isdigit() else 0, _LATEST_SECOND), UTC
    )


def _files(diff: str) -> Iterator[tuple[str, list[str]]]:
    for part in diff.split("\ndiff --git ")[1:]:
        header, _, hunks = part.partition("\n@@ ")
        if (paths := _FILE_HEADER.findall(header)) and is_worth_reading(paths[-1]):
            yield paths[-1], changed_lines(hunks.split("\n", _MOST_LINES)[1:_MOST_LINES])


def _commit(header: str, paths: list[str]) -> Commit:
    first, email, author, message = header.split("\n", 3)
    sha, seconds, parents = first.split(" ", 2)
    return Commit(sha, parents.split(), _moment(seconds), email, author, message, paths)
