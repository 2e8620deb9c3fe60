"""Whether a predictor has earned more authority."""
