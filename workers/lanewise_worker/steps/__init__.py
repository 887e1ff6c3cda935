"""One module a step, named as in the plan. Each has `run(context: StepContext) -> Outcome`."""
