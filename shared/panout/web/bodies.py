"""Large request bodies, which are parsed off the event loop and within the nesting limit."""

import asyncio
from typing import Any

from fastapi import Request
from pydantic import BaseModel

from panout.intake import load_json
from panout.intake.documents import refuse_crowded_json
from panout.limits import MAX_ROWS_PER_REQUEST


async def parsed_json(request: Request) -> object:
    body = await request.body()
    refuse_crowded_json(body, MAX_ROWS_PER_REQUEST)
    return await asyncio.to_thread(load_json, body)


def documented(model: type[BaseModel], *files: str) -> dict[str, Any]:
    """OpenAPI for a body that the route reads itself: JSON, or a file of one of these types."""
    schema = model.model_json_schema(ref_template="#/components/schemas/{model}")
    schema.pop("$defs", None)  # Other routes' models put these among the components.
    content = {"application/json": {"schema": schema}}
    content |= {kind: {"schema": {"type": "string", "format": "binary"}} for kind in files}
    return {"requestBody": {"required": True, "content": content}}
