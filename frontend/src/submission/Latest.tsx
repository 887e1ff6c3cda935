import { useSubmissions } from "../api/queries";
import { Loaded } from "../ui/Loaded";
import { NothingSubmitted } from "./NothingSubmitted";
import { Picker, useSelection } from "./Picker";
import { SubmissionPages } from "./SubmissionPages";

export function Latest() {
  const selection = useSelection();
  return (
    <Loaded query={useSubmissions({ ...selection, limit: 1 })} what="the latest submission">
      {([latest]) => (
        <>
          <Picker shown={latest?.project} />
          {latest ? <SubmissionPages key={latest.id} id={latest.id} /> : <NothingSubmitted {...selection} />}
        </>
      )}
    </Loaded>
  );
}
