"""Readers know language and nothing else. `judge.mentions` says what they are given and give back."""
