import type { Check, Kernel } from "../api/types";

/** No variant can have this name. */
export const SPECIFICATION = "the specification";

export type Edge = { from: string; to: string; check: Check };
export type Chain = { edges: Edge[]; breaks: Edge[]; preconditions: string[] };

/**
 * How a variant is tied to another, or to the specification. It holds if nothing breaks it.
 *
 * A chain passes only through the reference, which is one piece of machine code in a report. It never passes through
 * the specification, which may leave outputs out.
 */
export function chain(kernel: Kernel, from: string, to: string): Chain {
  const reference = kernel.reference ?? "";
  const edge = (start: string, end: string): Edge => {
    const checks = kernel.variants.find(({ name }) => name === start)?.checks;
    return {
      from: start,
      to: end,
      check: checks?.[end === SPECIFICATION ? "spec" : "equivalence"] ?? { status: "unknown" },
    };
  };
  const toReference = (name: string) => (name === reference ? [] : [edge(name, reference)]);
  if (to !== SPECIFICATION) return along([...toReference(from), ...toReference(to)]);
  const direct = edge(from, to);
  const indirect = along([...toReference(from), edge(reference, to)]);
  const open = !["proved", "refuted", "error"].includes(direct.check.status);
  return open && indirect.breaks.length === 0 ? indirect : along([direct]);
}

function along(edges: Edge[]): Chain {
  return {
    edges,
    breaks: edges.filter(({ check }) => check.status !== "proved"),
    preconditions: [...new Set(edges.flatMap(({ check }) => check.preconditions ?? []))],
  };
}
