"""Readers behind a server: a language model, or System One."""
