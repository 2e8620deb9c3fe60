"""Opens a message from the bus: a CloudEvent, or a bare payload."""

import json
import re
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from panout.errors import InvalidInput, describe
from panout.events import VERSION, Envelope, event_type
from panout.fields import Id, digest
from panout.intake import load_json

_ID: TypeAdapter[str] = TypeAdapter(Id)
_VERSION_SUFFIX = re.compile(r"\.(v\d+)$")


def decode_message(subject: str, body: bytes, delivery_key: str) -> Envelope:
    """`delivery_key` stands in for the id of a bare payload; it survives redelivery."""
    document = load_json(body)
    if not isinstance(document, dict) or "specversion" not in document:
        return Envelope(id=delivery_key, source="bare", type=event_type(subject), data=document)
    try:
        envelope = Envelope.model_validate(document)
    except ValidationError as error:
        raise InvalidInput(f"not a CloudEvent 1.0: {describe(error.errors())}") from None
    version = _VERSION_SUFFIX.search(envelope.type)
    if version and version[1] != VERSION:
        raise InvalidInput(f"unknown event version {version[1]}; this Panout reads {VERSION}")
    return envelope


def event_key(envelope: Envelope) -> str:
    """The same on every delivery. It includes the payload, since a publisher may reuse an id."""
    return digest(envelope.source, envelope.id, json.dumps(envelope.data, ensure_ascii=False))


def stated(payload: object, field: str) -> str | None:
    """An id in a payload that may be malformed in any way."""
    with suppress(ValidationError):
        return _ID.validate_python(payload.get(field) if isinstance(payload, dict) else None)
    return None
