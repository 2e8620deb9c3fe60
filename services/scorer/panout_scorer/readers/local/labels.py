"""What the cross-encoder's outputs mean. Training uses the same."""

HEADS = {
    "stance": ("done", "part_done", "under_way", "planned", "denied", "undone", "unrelated"),
    "kind": ("event", "continue", "reply", "count", "other_count", "amount", "vague"),
    "polarity": ("will", "not"),
    "counted": ("commits", "messages", "done", "overdue", "open", "deliverables"),
    "comparison": ("lt", "le", "eq", "ge", "gt"),
    "state": ("done", "in_progress", "in_review", "blocked", "cancelled"),
}
"""For a pair, only `stance` means anything. The rest are for a claim alone."""
TAGS = ("none", "p", "if", "who", "by", "n", "prev")
"""For each token: a part, a condition, a person, a deadline, a number or an earlier period."""
