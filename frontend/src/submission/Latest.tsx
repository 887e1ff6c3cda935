import { useSearchParams } from "wouter";
import { useSubmissions } from "../api/queries";
import { Loaded } from "../ui/Loaded";
import { NothingSubmitted } from "./NothingSubmitted";
import { SubmissionPages } from "./SubmissionPages";

export function Latest() {
  const project = useSearchParams()[0].get("project") ?? undefined;
  return (
    <Loaded query={useSubmissions({ project, limit: 1 })} what="the latest submission">
      {([latest]) =>
        latest ? <SubmissionPages key={latest.id} id={latest.id} /> : <NothingSubmitted project={project} />
      }
    </Loaded>
  );
}
