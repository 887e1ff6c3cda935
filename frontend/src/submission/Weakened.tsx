import { useMutation, useQueryClient } from "@tanstack/react-query";
import { api, body } from "../api/client";
import { inSubmission } from "../api/queries";
import type { Report, Submission } from "../api/types";
import { Prose } from "../ui/parts";
import { Refusal } from "../ui/Refusal";

type Props = { submission: Submission; report: Report; named?: boolean };

/** Green cells prove only what is claimed, so a smaller claim is said above them all. */
export function Weakened({ submission, report: { weakened = [] }, named }: Props) {
  const client = useQueryClient();
  const approve = useMutation({
    // The list goes with the click, so that a retry after signing in approves nothing that came meanwhile.
    mutationFn: (fingerprints: string[]) =>
      body(
        api.POST("/api/v1/submissions/{submission_id}/approval", {
          ...inSubmission(submission.id),
          body: { fingerprints },
        }),
      ),
    onSettled: () => {
      client.invalidateQueries();
    },
  });
  if (!weakened.length) return null;
  const open = weakened.some(({ approved_by }) => !approved_by);
  return (
    <section
      aria-label={named ? `Weakened claims of submission ${submission.id}` : "Weakened claims"}
      className="card stack check unknown"
    >
      <div className="row spread">
        <h2>
          {submission.pull_request
            ? `Pull request ${submission.pull_request}`
            : "The pull request that this was pasted into"}{" "}
          claims less than {submission.target_branch ?? "its target branch"}
        </h2>
        {open && (
          <button
            type="button"
            disabled={approve.isPending}
            onClick={() => approve.mutate(weakened.map(({ fingerprint }) => fingerprint))}
          >
            Approve the weaker claim
          </button>
        )}
      </div>
      {open && <p>It stays undecided until a maintainer approves, whatever the verdicts below say.</p>}
      <ul className="plain findings">
        {weakened.map(({ fingerprint, file, message, approved_by }) => (
          <li key={fingerprint}>
            {file && <code>{file}: </code>}
            <Prose text={message} />{" "}
            <span className="tag">{approved_by ? `approved by ${approved_by}` : "not approved"}</span>
          </li>
        ))}
      </ul>
      <Refusal of={approve} />
    </section>
  );
}
