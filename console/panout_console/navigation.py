"""The side bar. A page at `/name` is titled by the phrase `nav.name` and drawn by its icon."""

from typing import NamedTuple


class Entry(NamedTuple):
    name: str
    icon: str
    """An SVG path on a grid of 16."""

    @property
    def path(self) -> str:
        return "/" if self.name == "overview" else f"/{self.name}"


SECTIONS = {
    "work": (
        Entry("overview", "M2.5 2.5h4v5h-4zM9.5 2.5h4v3h-4zM2.5 10.5h4v3h-4zM9.5 8.5h4v5h-4z"),
        Entry("queue", "M2 9l2-6h8l2 6v4H2zM2 9h3.5l1 2h3l1-2H14"),
        Entry("ledger", "M2.5 4h11M2.5 8h11M2.5 12h7"),
        Entry("reviews", "M4 2h6l3 3v9H4zM6.5 8h4M6.5 11h4"),
        Entry("alerts", "M3 11.5l1-2V6.5a4 4 0 018 0v3l1 2zM6.5 14h3"),
    ),
    "learn": (
        Entry("predictors", "M2.5 2.5v11h11M5 10l3-3 2 2 3.5-4.5"),
        Entry("gate", "M4 14V2.5h8.5l-2 3 2 3H4"),
        Entry("errors", "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1"),
        Entry("memory", "M4 2h8v12l-4-3-4 3z"),
        Entry("lab", "M5.5 2h5M6.5 2v4.5L3 13.5h10L9.5 6.5V2M4.8 10h6.4"),
    ),
    "manage": (
        Entry(
            "sources",
            "M3 4c0-2.5 10-2.5 10 0v8c0 2.5-10 2.5-10 0zM3 4c0 2.5 10 2.5 10 0M3 8c0 2.5 10 2.5 10 0",
        ),
        Entry("names", "M2 3.5h12v9H2zM5.5 6.5v.1M4 10c0-2 3-2 3 0M9.5 6.5H12M9.5 9.5H12"),
        Entry("rules", "M8 2l5 2v4c0 3-2 5-5 6-3-1-5-3-5-6V4zM6 8l1.5 1.5L10 6.5"),
        Entry("people", "M8 2.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM3 14c0-5.5 10-5.5 10 0"),
        Entry("audit", "M8 2a6 6 0 100 12A6 6 0 008 2zM8 5v3l2 1.5"),
    ),
}
