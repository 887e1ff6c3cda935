import type { CommitResult, Report } from "../api/types";

type Answers = CommitResult["replaced"];

/** A part's report, less what other parts have answered for. */
export function remainderOf(report: Report, id: number, replaced: Answers): Report {
  const gone = replaced.filter(({ submission }) => submission === id);
  if (!gone.length) return report;
  const kernels = report.kernels?.map((kernel) => ({
    ...kernel,
    variants: kernel.variants.filter(
      ({ name }) => !gone.some((each) => each.kernel === kernel.name && each.variant === name),
    ),
  }));
  return {
    ...report,
    kernels: kernels?.filter(({ variants }) => variants.length),
    proofs: report.proofs?.filter(({ job }) => !gone.some((each) => each.job === job)),
  };
}

/** Explains a part that reads worse than its commit. */
export function Replaced({ answers }: { answers: Answers }) {
  const ids = [...new Set(answers.map(({ submission }) => submission))];
  const named = (id: number) =>
    answers.flatMap(({ submission, kernel, variant, job }) =>
      submission === id ? (job ?? `${kernel}/${variant}`) : [],
    );
  return ids.map((id) => (
    <p key={id} role="note" className="muted small">
      Submission {id} no longer counts for what another part checked again: {named(id).join(", ")}.
    </p>
  ));
}
