import type { Selection } from "../api/types";
import { Heading, Scroller } from "../ui/parts";
import { refName } from "./Picker";

export function NothingSubmitted(selection: Selection) {
  const { project, commit } = selection;
  const what = [commit && `commit ${commit}`, refName(selection), project].filter(Boolean).join(" of ");
  const commands = [
    `export LANEWISE_URL=${location.origin}`,
    "export LANEWISE_TOKEN=$(cat .lanewise/token)",
    `lanewise submit kernels/${project ? ` --project ${project}` : ""}`,
  ];
  return (
    <div className="card narrow stack">
      <Heading title={what ? `Nothing has been submitted for ${what}` : "Nothing has been submitted yet"} />
      <p>
        Submit a folder that holds a <code>kernel.toml</code>, and its verdicts will appear here as they come.
      </p>
      <Scroller label="Commands" className="listing">
        <pre>{commands.join("\n")}</pre>
      </Scroller>
      <p className="muted">
        <code>lanewise up</code> keeps the token in its data folder, which is <code>.lanewise</code> unless you chose
        another.
      </p>
    </div>
  );
}
