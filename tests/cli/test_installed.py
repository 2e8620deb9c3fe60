"""Panout works outside the checkout, from a wheel and from a git URL."""

import json
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from tests.support.processes import ROOT, Process, panout

pytestmark = pytest.mark.slow


def run(*command, **options):
    subprocess.run(command, check=True, **options)


@pytest.mark.parametrize("origin", ["wheel", "git"])
async def test_an_installed_panout_verifies_and_serves(tmp_path, origin):
    pip = (sys.executable, "-m", "pip", "--quiet")
    if origin == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        (source,) = tmp_path.glob("*.whl")
        assert all(name.startswith("panout") for name in zipfile.ZipFile(source).namelist())
    elif (ROOT / ".git").exists():
        source = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this copy is not a git repository")
    home = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", home)
    run(*pip, "--python", home / "bin" / "python", "install", "--no-deps", source)
    # The dependencies are borrowed, to save a download. The checkout's own path is not among them.
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )
    shutil.copytree(ROOT / "examples", tmp_path, dirs_exist_ok=True)

    installed = {"program": [home / "bin" / "panout"], "cwd": tmp_path}
    done = panout(
        "verify",
        "predictions.csv",
        "--evidence",
        "evidence.jsonl",
        "--format",
        "jsonl",
        **installed,
    )
    assert json.loads(done.stdout.splitlines()[0])["status"] == "hit", done.stderr
    with Process(tmp_path, "up", "--data-dir", "data", **installed) as up:
        await up.ready()
        async with up.client() as http:
            assert (await http.get(up.url, follow_redirects=True)).status_code == 200
            assert 'id="hit_rate"' in (await http.get(f"{up.url}/runbook")).text
