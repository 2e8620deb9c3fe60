"""SQL that several services share."""
