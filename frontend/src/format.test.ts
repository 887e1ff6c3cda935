import { expect, test } from "vitest";
import { duration, runs } from "./format";

test.each([
  [0.0004, "<1 ms"],
  [0.25, "250 ms"],
  [0.9999, "1.0 s"],
  [59.99, "1 min 0 s"],
  [119.7, "2 min 0 s"],
])("%d seconds read as %s", (seconds, text) => expect(duration(seconds)).toBe(text));

test("indices are gathered into runs", () => expect(runs([10, 2, 0, 1, 9, 5])).toBe("0–2, 5, 9–10"));
