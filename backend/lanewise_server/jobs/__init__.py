"""The queue: the graph of jobs, leases on them, and their results."""
