import { useMutation } from "@tanstack/react-query";
import { fetchFile } from "../api/queries";
import { Refusal } from "./Refusal";
import { save } from "./save";

/** Buttons, since a plain link would not carry the token. */
export function Artifacts({ submission, of }: { submission: number; of: Record<string, string> }) {
  const download = useMutation({
    mutationFn: async ([name, digest]: [string, string]) => save(name, await fetchFile(submission, digest)),
  });
  return (
    <>
      <div className="row">
        {Object.entries(of).map((file) => (
          <button key={file[0]} type="button" className="quiet" onClick={() => download.mutate(file)}>
            {file[0]}
          </button>
        ))}
      </div>
      <Refusal
        error={download.error}
        purpose="Reading"
        retry={() => download.variables && download.mutate(download.variables)}
      />
    </>
  );
}
