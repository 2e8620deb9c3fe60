"""Made-up work, and the line on which a figure is reported."""

import random
from datetime import UTC, datetime, timedelta

VERBS = ("add", "fix", "remove", "speed up", "document", "validate", "cache", "paginate")
PAGES = (
    "checkout",
    "login",
    "search",
    "invoice",
    "profile",
    "shipping",
    "refund",
    "inventory",
    "coupon",
    "report",
)
THINGS = (
    "dark mode",
    "CSV export",
    "keyboard shortcuts",
    "rate limiting",
    "error messages",
    "date filter",
    "image upload",
    "audit trail",
    "email receipts",
    "bulk editing",
    "tax rules",
    "address lookup",
)
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]

# Not seeded: a text that an earlier run had embedded would come from the cache.
_chance = random.Random()


def work():
    """A change, as a commit's subject and as a forecast."""
    page, thing, name = (
        _chance.choice(PAGES),
        _chance.choice(THINGS),
        "".join(_chance.choices(_SYLLABLES, k=4)),
    )
    return f"feat({page}): add {thing} for {name}", f"The {page} page will get {thing} for {name}"


def chore():
    return work()[0].replace("add", _chance.choice(VERBS), 1)


def record(project, source_id, when, text):
    fields = {"source_type": "github_commit", "source_id": source_id, "project_id": project}
    return fields | {"event_time": when.isoformat(), "text": text}


def forecast(project, prediction_id, when, text):
    return {
        "prediction_id": prediction_id,
        "review_id": f"{project}-{when.date()}",
        "project_id": project,
        "predicted_at": when.isoformat(),
        "prediction_text": text,
        "expected_signal_type": "github_commit",
        "expected_by": str((when + timedelta(days=14)).date()),
        "risk_tier": "low",
    }


def history(project, weeks):
    """Each week has 5 predictions and 50 commits, of which 3 deliver a prediction."""
    predictions, records = [], []
    for week in range(weeks):
        start = datetime.now(UTC) - timedelta(weeks=week + 3)
        changes = [work() for _ in range(5)]
        subjects = [subject for subject, _ in changes[:3]] + [chore() for _ in range(47)]
        for n, (_, text) in enumerate(changes):
            predictions.append(forecast(project, f"{project}-{week}-{n}", start, text))
        for n, subject in enumerate(subjects):
            records.append(
                record(project, f"{week}-{n}", start + timedelta(hours=3 * n + 1), subject)
            )
    return predictions, records


def p95(values):
    return sorted(values)[round(0.95 * (len(values) - 1))]


def report(figure, measured, target, is_met):
    print(f"{'met ' if is_met else 'MISS'}  {figure}: {measured} (target: {target})", flush=True)
