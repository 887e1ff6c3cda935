"""The HTTP API, its database and the dashboard."""
