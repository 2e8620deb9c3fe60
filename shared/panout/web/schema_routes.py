"""Publishes the schemas. They hold no data, so they need no token."""

from fastapi import APIRouter

from panout.web import schemas
from panout.web.params import Rt

router = APIRouter(prefix="/schemas", tags=["schemas"])


@router.get("/prediction")
async def prediction() -> schemas.Document:
    """The JSON Schema of a ledger row."""
    return schemas.prediction_schema()


@router.get("/structured-output")
async def structured_output() -> schemas.Document:
    """The JSON Schema to give a model that writes a review's predictions."""
    return schemas.structured_output_schema()


@router.get("/asyncapi")
async def asyncapi(rt: Rt) -> schemas.Document:
    """The AsyncAPI document for the subjects, under this deployment's prefix."""
    return schemas.asyncapi_document(rt.settings.subject_prefix)
