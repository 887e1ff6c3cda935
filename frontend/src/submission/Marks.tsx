import { Link } from "wouter";
import { matrixAddress, withQuery } from "../addresses";
import type { Submission } from "../api/types";
import { shortCommit } from "../format";

/** What a reader must know beside a submission's status, wherever that is shown. */
export function Marks({ submission }: { submission: Submission }) {
  const { project, base, cancelled, superseded_by, awaits_approval, experiment, origin, rerun_of } = submission;
  const linked = (id: number) => <Link href={matrixAddress(id)}>submission {id}</Link>;
  return (
    <>
      {awaits_approval && <span className="tag">awaits approval</span>}
      {cancelled && (
        <span className="tag">
          cancelled
          {superseded_by && (
            <>
              {" "}
              by <Link href={matrixAddress(superseded_by)}>a newer push</Link>
            </>
          )}
        </span>
      )}
      {experiment === "paste" && origin && <span className="tag">experiment: pasted into {linked(origin)}</span>}
      {experiment === "edits" && base && (
        <span className="tag">
          experiment: uncommitted edits on{" "}
          <Link href={withQuery("/", { project, commit: base })}>{shortCommit(base)}</Link>
        </span>
      )}
      {rerun_of && <span className="tag">re-run of {linked(rerun_of)}</span>}
    </>
  );
}
