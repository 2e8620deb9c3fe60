"""The learning memory: what the next review of a project should know."""
