"""The alert rules, and an alert's life from raised to resolved."""
