"""Claim, passages, retrieval, reader, rules. Nothing here reads language; see docs/judge.md."""
