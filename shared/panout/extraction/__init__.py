"""Finds the predictions in a review, minutes or a plan, as it was written.

`documents.split` dates the text, `outline.items_of` finds its items, and `predictions.extract`
turns those that are plans into predictions. docs/reviews.md gives the rules for users.
"""
