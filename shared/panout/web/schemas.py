"""The documents that PLS builds against, generated from the models so that they cannot drift."""

from importlib.metadata import version
from typing import Any

from pydantic import TypeAdapter

from panout import limits
from panout.events import EVENTS, INBOUND, Envelope, Event, event_type
from panout.prediction import Prediction, RiskTier, SignalType

Document = dict[str, Any]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def prediction_schema() -> Document:
    """A whole ledger row."""
    return {"$schema": _DIALECT, **Prediction.model_json_schema()}


def structured_output_schema() -> Document:
    """What a model should write in a review; PLS adds the review's own fields around it.

    Strict structured output wants every property required and no others allowed.
    """
    properties = {
        "prediction_text": {
            "type": "string",
            "description": "One claim that is not yet true, naming what will change and how. "
            f"At most {limits.MAX_PREDICTION_CHARS} characters.",
        },
        "expected_signal_type": {
            "type": "string",
            "enum": [signal.value for signal in SignalType],
            "description": "The kind of record that will show it coming true.",
        },
        "expected_by": {"type": "string", "format": "date", "description": "The last day."},
        "risk_tier": {
            "type": "string",
            "enum": [tier.value for tier in RiskTier],
            "description": "A person decides every high-risk prediction.",
        },
        "owner_profile_id": {"type": ["string", "null"], "description": "Who will do it."},
        "probability": {"type": ["number", "null"], "description": "From 0 to 1."},
    }
    return _closed({"predictions": {"type": "array", "items": _closed(properties)}})


def asyncapi_document(subject_prefix: str = "") -> Document:
    prefix = subject_prefix.rstrip(".") + "." if subject_prefix else ""
    _, schemas = TypeAdapter.json_schemas(
        [(event, "serialization", TypeAdapter(event)) for event in EVENTS],
        ref_template="#/components/schemas/{model}",
    )
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Panout", "version": version("panout")},
        "defaultContentType": "application/cloudevents+json",
        "channels": {
            event.__name__: {"address": prefix + event.subject, "messages": _messages(event)}
            for event in EVENTS
        },
        "operations": {
            event.__name__: {
                "action": "receive" if event.subject in INBOUND else "send",
                "channel": {"$ref": f"#/channels/{event.__name__}"},
            }
            for event in EVENTS
        },
        "components": {"schemas": schemas["$defs"]},
    }


def _closed(properties: Document) -> Document:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _messages(event: type[Event]) -> Document:
    data = {"$ref": f"#/components/schemas/{event.__name__}"}
    envelope = Envelope.model_json_schema()
    envelope["properties"]["data"] = data
    envelope["properties"]["type"]["examples"] = [event_type(event.subject)]
    messages = {"event": {"description": event.__doc__, "payload": envelope}}
    if event.subject in INBOUND:
        messages["bare"] = {"contentType": "application/json", "payload": data}
    return messages
