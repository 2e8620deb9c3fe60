import json
import re

import pytest
from jsonschema import Draft202012Validator, ValidationError

from panout.bus.outbox import encode_event
from panout.events import EvidenceObserved
from panout.intake import ReadOptions, parse_review
from panout.web import schemas
from tests.support.system import START, prediction


def test_the_prediction_schema_takes_a_row_and_refuses_a_bad_tier():
    validator = Draft202012Validator(schemas.prediction_schema())
    validator.validate(prediction())
    with pytest.raises(ValidationError):
        validator.validate(prediction(risk_tier="urgent"))


def test_what_the_structured_output_schema_allows_is_a_review_that_imports():
    schema = schemas.structured_output_schema()
    fields = schema["properties"]["predictions"]["items"]["required"]
    written = {"predictions": [{field: prediction().get(field) for field in fields}]}
    Draft202012Validator(schema).validate(written)
    parsed = parse_review(written | {"review_id": "r-41"}, ReadOptions())
    assert (len(parsed.items), parsed.errors) == (1, [])


def test_the_asyncapi_document_describes_the_events_as_they_are_sent():
    document = schemas.asyncapi_document("team")
    channel = document["channels"]["EvidenceObserved"]
    assert channel["address"] == "team.evidence.observed"
    payload = channel["messages"]["event"]["payload"] | {"components": document["components"]}
    event = json.loads(encode_event(EvidenceObserved(project_id="shop", new_records=1), START)[1])
    Draft202012Validator(payload).validate(event)
    with pytest.raises(ValidationError):
        Draft202012Validator(payload).validate(event | {"data": {}})


async def test_the_schemas_are_served_without_a_token(system):
    for name in ("prediction", "structured-output", "asyncapi"):
        response = await system.http.get(f"/schemas/{name}", headers={"Authorization": ""})
        assert response.status_code == 200


async def test_every_reference_in_the_openapi_document_resolves(system):
    document = system.app.openapi()
    named = set(re.findall(r'"\$ref": "#/components/schemas/([^"]+)"', json.dumps(document)))
    assert "SourceType" in named
    assert named <= document["components"]["schemas"].keys()
