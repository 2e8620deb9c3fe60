from pathlib import Path
from uuid import uuid4

import pytest

from panout.db import connect
from panout.policy import Policy
from panout.process.logs import configure_logs
from panout.process.runtime import Runtime
from panout.settings import Settings
from tests.support.servers import Databases, nats_server, postgres_server
from tests.support.system import OWNER_TOKEN, MovableClock, started

configure_logs("info")

SHARED = Path(__file__).parents[2] / "shared"


def pytest_collection_modifyitems(items):
    for item in items:
        if {"databases", "nats_url", "browser", "judge"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def corpus():
    if not (SHARED / "corpus").is_dir():
        pytest.skip("the labelled corpus is not in ../shared/corpus")
    return SHARED / "corpus"


@pytest.fixture(scope="session")
def databases(tmp_path_factory):
    with postgres_server(tmp_path_factory.mktemp("postgres")) as url:
        yield Databases(url)


@pytest.fixture(scope="session")
def nats_url(tmp_path_factory):
    with nats_server(tmp_path_factory.mktemp("nats")) as url:
        yield url


@pytest.fixture(scope="session")
def judge():
    from panout_scorer.local import load_judge

    return load_judge()


@pytest.fixture
def database_url(databases):
    """A migrated database of this test's own."""
    with databases.migrated() as url:
        yield url


@pytest.fixture
def clock():
    return MovableClock()


@pytest.fixture
def policy():
    return Policy()


@pytest.fixture
def transport():
    """A test that parametrises this with "jetstream" runs over NATS."""
    return "in process"


@pytest.fixture
def settings(request, transport):
    bus = {}
    if transport == "jetstream":
        name = f"t{uuid4().hex}"
        bus = {
            "nats_url": request.getfixturevalue("nats_url"),
            "nats_stream": name,
            "subject_prefix": name,
        }
    return Settings(owner_token=OWNER_TOKEN, sweep_seconds=600, **bus)


@pytest.fixture
async def rt(database_url, settings, policy, clock):
    """A database and a clock, with no service running."""
    async with connect(database_url) as pool:
        yield Runtime(pool, settings, policy, clock)


@pytest.fixture
async def system(rt, judge):
    async with started(rt, judge) as system:
        yield system
