import { Link, useSearchParams } from "wouter";
import { withQuery } from "../addresses";
import { useHead } from "../api/queries";
import type { CommitResult } from "../api/types";
import { Pin } from "../matrix/filter";
import { NothingSubmitted } from "../submission/NothingSubmitted";
import { Picker, useSelection } from "../submission/Picker";
import { Loaded } from "../ui/Loaded";
import { CommitPage } from "./CommitPage";

/** Files of no commit have no other name than a submission's. */
function pinOf({ project, commit, pull_request, parts }: CommitResult) {
  return commit ? { project, commit, pull_request } : { submission: parts[0]?.id };
}

/** The result of the newest push, of `?commit=`, or of the commit that `?submission=` belongs to. */
export function Latest() {
  const selection = useSelection();
  const submission = Number(useSearchParams()[0].get("submission")) || undefined;
  return (
    <Loaded query={useHead(selection, submission)} what="the latest result">
      {(result) => (
        <>
          <Picker shown={result?.project}>
            {(submission || selection.commit) && (
              <Link href={withQuery("/", { ...selection, commit: undefined })} className="inline small">
                Follow the newest
              </Link>
            )}
          </Picker>
          {result ? (
            <Pin value={pinOf(result)}>
              <CommitPage result={result} />
            </Pin>
          ) : (
            <NothingSubmitted {...selection} />
          )}
        </>
      )}
    </Loaded>
  );
}
