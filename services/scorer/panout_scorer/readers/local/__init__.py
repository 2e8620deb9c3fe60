"""The default reader: a tuned cross-encoder and a small calibrated model, on this machine."""
