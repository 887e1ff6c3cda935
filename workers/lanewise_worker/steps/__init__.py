"""One module a step. Each has `run(context, params) -> Outcome`, which `lanewise_worker.dispatch` calls."""
