"""Rates, their intervals, and how they are grouped."""
