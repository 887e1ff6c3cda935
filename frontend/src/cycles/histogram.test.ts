import { expect, test } from "vitest";
import { histogram } from "./histogram";

test("batches are summed, and a rare outlier does not set the scale", () => {
  const counted: [number, number][] = [
    [102, 50],
    [100, 100],
    [90000, 1],
    [102, 49],
  ];
  expect(histogram(counted)).toEqual({ low: 100, high: 102, bins: [100, 0, 99] });
});
