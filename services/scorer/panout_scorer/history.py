"""What the scorer has stored about a prediction, and which backends are promoted."""

from panout.db import Database, Row
from panout.judgement import Citation

_HAS_READINGS = "SELECT true FROM readings WHERE prediction_id = $1 LIMIT 1"
_CITED = "SELECT citation FROM score_links WHERE score_seq = $1 ORDER BY rank"
_NEAREST = "SELECT nearest FROM score_pointers WHERE prediction_id = $1"
_SCORES = (
    "SELECT * FROM prediction_validation_scores WHERE prediction_id = $1 ORDER BY seq DESC LIMIT 50"
)
_PROMOTIONS = "SELECT family, backend, fingerprint FROM promotions"


async def citations_of(db: Database, state: Row) -> tuple[list[Citation], list[Citation]]:
    """The verdict's grounds, and the nearest records that did not count."""
    cited = [Citation(**row[0]) for row in await db.fetch(_CITED, state["score_seq"])]
    nearest = await db.fetchval(_NEAREST, state["prediction_id"]) or []
    return cited, [Citation(**each) for each in nearest]


async def scores_of(db: Database, prediction_id: str) -> list[Row]:
    return await db.fetch(_SCORES, prediction_id)


async def has_readings(db: Database, prediction_id: str) -> bool:
    return bool(await db.fetchval(_HAS_READINGS, prediction_id))


async def promoted_backends(db: Database) -> dict[str, tuple[str, str]]:
    """By family, the promoted backend and the fingerprint with which it won."""
    return {row[0]: (row[1], row[2]) for row in await db.fetch(_PROMOTIONS)}
