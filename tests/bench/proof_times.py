"""`python -m tests.bench.proof_times FILE.csv`: replays real proof times through the regression rule.

The file has the columns suite, run, proof, seconds and same_inputs_as_previous_run. The rule gets the seconds alone.
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

from lanewise.report import Thresholds
from lanewise.timing.history import Rule

LONG_SECONDS = 20


def regressions(rule, values):
    return [step.index for step in rule.steps(values) if step.change.verdict == "slower"]


def main(path):
    series = defaultdict(list)
    with Path(path).open(encoding="utf-8-sig") as file:
        for row in sorted(csv.DictReader(file), key=lambda row: int(row["run"])):
            series[row["suite"], row["proof"]].append(
                (float(row["seconds"]), row["same_inputs_as_previous_run"] == "1")
            )
    rule = Rule.for_unit("s", Thresholds())
    unchanged_runs = alarms = false_alarms = naive_false_alarms = planted = caught = named = 0
    for points in series.values():
        values, unchanged = zip(*points, strict=True)
        unchanged_runs += sum(unchanged)
        found = regressions(rule, values)
        alarms += len(found)
        # Charged both to the run that it names and to the later one that confirms it.
        false_alarms += sum(unchanged[index] or unchanged[index + rule.runs - 1] for index in found)
        naive_false_alarms += sum(unchanged[i] and values[i] > 1.5 * values[i - 1] for i in range(1, len(values)))
        for start in range(1, len(values) - 2) if median(values) >= LONG_SECONDS else ():
            within_three = regressions(rule, [*values[:start], *(2 * value for value in values[start : start + 3])])
            planted += 1
            caught += any(index > start - rule.runs for index in within_three)
            named += start in within_three
    print(f"{len(series)} series, {unchanged_runs} runs with unchanged inputs")
    print(f"regressions reported: {alarms}, on unchanged inputs: {false_alarms} (target 0)")
    print(f"for comparison, 50% over the last run: {naive_false_alarms} on unchanged inputs")
    print(f"planted doublings caught within three runs: {caught} of {planted}, {caught / planted:.1%} (target 90%)")
    print(f"of those, naming the very run: {named}")
    return int(false_alarms > 0 or caught < 0.9 * planted)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
