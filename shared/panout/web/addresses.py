"""Where the HTTP API is, for its server and its clients."""

API = "/api/prediction-validation"

# A prediction lives at /{prediction_id}, beside these routes.
ROUTE_NAMES = frozenset(
    {
        ".",
        "..",
        "alerts",
        "audit-log",
        "dashboard",
        "dead-letters",
        "evidence",
        "figures",
        "gate",
        "lab",
        "learning-memory",
        "ledger",
        "me",
        "names",
        "people",
        "predictions",
        "queue",
        "replay",
        "reviews",
        "rubric",
        "schemas",
        "sources",
        "tokens",
        "webhooks",
    }
)
