import type { Job } from "../api/types";
import { groupBy } from "../group";

export type Placed = { job: Job; column: number; row: number };

/** A job stands to the right of all that it awaits among `jobs`, and each variant has rows of its own. */
export function place(jobs: Job[]): Placed[] {
  const byName = new Map(jobs.map((job) => [job.name, job]));
  const columns = new Map<Job, number>();
  function columnOf(job: Job): number {
    const awaited = job.awaits.flatMap((name) => byName.get(name) ?? []);
    const column = columns.get(job) ?? Math.max(-1, ...awaited.map(columnOf)) + 1;
    columns.set(job, column);
    return column;
  }
  const placed: Placed[] = [];
  let top = 0;
  for (const band of groupBy(jobs, (job) => job.variant).values()) {
    const stacks = [...groupBy(band, columnOf)];
    placed.push(...stacks.flatMap(([column, stack]) => stack.map((job, index) => ({ job, column, row: top + index }))));
    top += Math.max(...stacks.map(([, stack]) => stack.length));
  }
  return placed;
}
