"""Who is told what, and the queues that deliver it to `channels`."""
