import { expect, test } from "vitest";
import type { Job } from "../api/types";
import { place } from "./layout";

const job = (name: string, ...awaits: string[]) => ({ name, awaits, variant: name.split("/")[0] }) as Job;

test("jobs stand after those that they await, and never on one another", () => {
  const placed = place([
    job("a/claim", "a/lanes", "elsewhere"),
    job("a/build"),
    job("a/lanes", "a/build"),
    job("a/cycles", "a/build"),
    job("b/lanes", "a/build"),
  ]);
  expect(Object.fromEntries(placed.map(({ job, column, row }) => [job.name, [column, row]]))).toEqual({
    "a/build": [0, 0],
    "a/lanes": [1, 0],
    "a/cycles": [1, 1],
    "a/claim": [2, 0],
    "b/lanes": [1, 2],
  });
});
