import { expect, test } from "vitest";
import type { Kernel, Status } from "../api/types";
import { chain, SPECIFICATION } from "./chains";

function kernel(statuses: Record<string, [equivalence: Status | null, spec: Status]>): Kernel {
  const variants = Object.entries(statuses).map(([name, [equivalence, spec]]) => ({
    name,
    checks: {
      ...(equivalence && { equivalence: { status: equivalence, preconditions: ["in range", `${name} is aligned`] } }),
      spec: { status: spec },
    },
  }));
  return { reference: "ref", variants } as Kernel;
}

test("two proofs compose under the preconditions of both", () => {
  const found = chain(kernel({ a: ["proved", "proved"], b: ["proved", "proved"] }), "a", "b");
  expect(found.breaks).toEqual([]);
  expect(found.preconditions).toEqual(["in range", "a is aligned", "b is aligned"]);
});

test.each<Status>(["tested", "passed", "unknown", "unavailable", "pending", "refuted", "error"])(
  "%s never composes, even where both sides meet the specification",
  (status) => {
    const found = chain(kernel({ a: ["proved", "proved"], b: [status, "proved"] }), "a", "b");
    expect(found.breaks.map(({ from }) => from)).toEqual(["b"]);
  },
);

test("the specification is reached through the reference, but never against a refutation", () => {
  const found = kernel({
    ref: [null, "proved"],
    a: ["proved", "unknown"],
    b: ["proved", "refuted"],
    c: ["tested", "tested"],
  });
  expect(chain(found, "a", SPECIFICATION)).toMatchObject({ edges: [{ to: "ref" }, { from: "ref" }], breaks: [] });
  expect(chain(found, "b", SPECIFICATION).breaks).toHaveLength(1);
  expect(chain(found, "c", SPECIFICATION).breaks).toHaveLength(1);
});
