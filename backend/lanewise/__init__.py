"""What all parts agree on: the manifest, the job plan, verdicts and the API client."""
