"""`panout status`."""

from typing import Annotated

import typer

_FIGURES = {
    "estimated_hit_rate": ("Estimated hit rate", ".0%", "estimated"),
    "corrected_hit_rate": ("Corrected by the audit", ".0%", "validated"),
    "hit_rate": ("Hit rate", ".0%", "validated"),
    "evidence_coverage": ("Evidence coverage", ".0%", "due"),
    "false_positive_rate": ("False-positive rate", ".0%", "audited"),
    "time_to_validation": ("Days to validation", ".1f", "settled"),
    "review_quality_delta": ("Review quality change", "+.0%", "compared"),
}


def status(
    project: Annotated[str | None, typer.Option(help="Only this project, by id or name.")] = None,
    predictor: Annotated[str | None, typer.Option(help="Only this predictor.")] = None,
) -> None:
    """Show the figures, the stages, the gate, the sources and the open alerts of a running Panout."""
    from panout.names import Names
    from panout.settings import load_settings
    from panout_cli.remote import call
    from panout_cli.terminal import print_table, waiting_line
    from panout_evidence import SyncRun

    settings = load_settings()
    known = Names(**call(settings, "GET", "/names"))
    names, project_id = known.projects, known.project_id(project)
    board = call(
        settings, "GET", "/dashboard", params={"project_id": project_id, "predictor": predictor}
    )
    counts = board["counts"]
    shown = ("total", "scored", "hits", "partials", "misses", "needs_review", "stale", "void")
    print("Predictions: " + ", ".join(f"{counts[name]} {name.replace('_', ' ')}" for name in shown))
    if counts["waiting"]:
        print(waiting_line(counts["waiting"], *board["hit_rate_range"]))
    print(f"Time zone: {board['time_zone']}")

    needless = {
        "estimated_hit_rate": not counts["waiting"],
        "corrected_hit_rate": board["corrected_hit_rate"] is None,
    }
    figures = [
        (
            label,
            "unknown" if board[name] is None else format(board[name], style),
            " to ".join(format(end, style) for end in board["intervals"].get(name, ())),
            counts[counted],
        )
        for name, (label, style, counted) in _FIGURES.items()
        if not needless.get(name)
    ]
    gates = [
        (
            gate["predictor"],
            gate["state"],
            ", ".join(sorted({c["name"] for c in gate["conditions"] if not c["met"]})),
        )
        for gate in board["gate"]
    ]
    sources = [
        (
            source["source"],
            ", ".join(
                sorted({names.get(c["project_id"], c["project_id"]) for c in source["coverage"]})
            ),
            (source["last_run"] or {}).get("finished_at", "never")[:16].replace("T", " "),
            SyncRun(**source["last_run"]).fault if source["last_run"] else None,
        )
        for source in call(settings, "GET", "/sources")["items"]
    ]
    alerts = [
        (
            alert["metric"],
            names.get(alert["about"], alert["about"]),
            alert["owner"],
            "; ".join([alert["remediation"], *alert["details"]["errors"]]),
        )
        for alert in call(settings, "GET", "/alerts", params={"active": True})["items"]
    ]
    stages = [
        (stage["name"], stage["replicas"], stage["waiting"], stage["fault"] or "ok")
        for stage in call(settings, "GET", "/dashboard/stages")["items"]
    ]
    for headers, rows in (
        (("Stage", "Replicas", "Waiting", "State"), stages),
        (("Figure", "Value", "95% interval", "Cases"), figures),
        (("Predictor", "Gate", "Not met"), gates),
        (("Source", "Projects", "Last sync (UTC)", "Failure"), sources),
        (("Alert", "About", "Owner", "What to do"), alerts),
    ):
        if rows:
            print()
            print_table(headers, rows)
