"""What runs a service: its runtime, its jobs and its logs."""
