"""Work that reaches across services: their health, replay and the dead letters."""
