"""The two small models, run on a CPU without PyTorch."""
