"""Generated requests and messages: no 500, no hang, and no answer outside the OpenAPI document."""

import json
import shlex
import subprocess
import sys
from contextlib import suppress

from hypothesis import given, settings, strategies as st

from panout.bus.envelopes import decode_message
from panout.errors import PanoutError
from tests.support.processes import Process
from tests.support.system import OWNER_TOKEN, Api, commit, prediction

# The route with `token_id` is left out, since it would revoke the token in use. So is
# adding a source, since the server would then call whatever address had been generated.
SCHEMATHESIS = shlex.split(f"""
    --header 'Authorization: Bearer {OWNER_TOKEN}' --exclude-path-regex token_id
    --exclude-name 'POST /api/prediction-validation/sources'
    --checks not_a_server_error,content_type_conformance,response_schema_conformance
    --phases coverage,fuzzing --max-examples 15 --seed 1 --request-timeout 60
""")
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["specversion", "id", "type", "time", "data"]), inner)
    ),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.binary() | JSON.map(lambda value: json.dumps(value).encode()))
def test_any_message_opens_or_is_refused_with_a_reason(body):
    with suppress(PanoutError):
        assert decode_message("review.completed", body, "key").id


async def test_schemathesis_finds_no_server_error(tmp_path, database_url):
    with Process(tmp_path, "up", database_url=database_url) as up:
        await up.ready()
        async with up.client() as http:
            await Api(http).predict(prediction("0", project_id="0", expected_by="2199-01-01"))
            await Api(http).post("/evidence/sync", evidence=[commit(project_id="0")])
        command = [sys.executable, "-c", "from schemathesis.cli import schemathesis as s; s()"]
        command += ["run", f"{up.url}/openapi.json", *SCHEMATHESIS]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr
