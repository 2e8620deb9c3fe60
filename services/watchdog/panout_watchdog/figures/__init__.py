"""The figures. `*_queries` and `daily_totals` hold the SQL, and `formulas` the arithmetic."""
