import { expect, test } from "vitest";
import type { Check, Status, Variant } from "./api/types";
import { agreeingRoutes, headline, missingProof, shortfalls } from "./verdict";

const variant = (status: Status, checks: Record<string, Check>): Variant => ({
  name: "v",
  arch: "x86-64",
  status,
  checks,
});
const required = (status: Status): Check => ({ status, required: true });

test("a variant is proved only if its equivalence is and nothing required falls short", () => {
  expect(headline(variant("passed", { equivalence: required("proved") }))).toBe("proved");
  expect(headline(variant("passed", { spec: required("proved") }))).toBe("passed");
});

test.each<Status>(["refuted", "tested", "unknown", "unavailable", "pending", "failed", "error"])(
  "%s is never hidden behind a proof or a pass",
  (status) => {
    const beside = variant(status, { equivalence: required("proved"), constant_time: required(status) });
    expect(headline(beside)).toBe(status);
    expect(shortfalls(beside).map(([name]) => name)).toEqual(["constant_time"]);
    expect(headline(variant("passed", { equivalence: { status, required: false } }))).toBe(status);
  },
);

test("a check that is not required is no shortfall, unless it is our own error", () => {
  const checks: Record<string, Check> = { stack_residue: { status: "refuted" }, cycles: { status: "error" } };
  expect(shortfalls(variant("error", checks)).map(([name]) => name)).toEqual(["cycles"]);
});

test("a route that gave up is not named as evidence", () => {
  const evidence: Check["evidence"] = [
    { route: "engine", status: "tested" },
    { route: "easycrypt", status: "proved" },
  ];
  expect(agreeingRoutes({ status: "proved", evidence })).toEqual(["EasyCrypt"]);
});

test("an EasyCrypt proof that did not come shows beside the engine's", () => {
  const beside = (status: Status, easycrypt: Status): Check => ({
    status,
    evidence: [
      { route: "engine", status },
      { route: "easycrypt", status: easycrypt },
    ],
  });
  expect(missingProof(beside("proved", "failed"))).toBe("failed");
  expect(missingProof(beside("proved", "unknown"))).toBe("unknown");
  expect(missingProof(beside("proved", "proved"))).toBeUndefined();
  expect(missingProof(beside("refuted", "failed"))).toBeUndefined();
  expect(missingProof(required("proved"))).toBeUndefined();
});
