import { SignInForm } from "../access/SignIn";
import { useViewer } from "../access/viewer";
import { useProjects } from "../api/queries";
import type { Selection } from "../api/types";
import { Heading, Scroller } from "../ui/parts";
import { refName } from "./Picker";

/** To a reader without its token a private project looks empty, so only one who could see it is told that it is. */
export function NothingSubmitted(selection: Selection) {
  const [viewer, projects] = [useViewer().data, useProjects().data];
  const { project } = selection;
  if (!viewer || !projects) return null;
  const seesAll = viewer.open_reading || (viewer.scope && !viewer.project);
  const seesIt = project ? project === viewer.project || projects.some(({ name }) => name === project) : viewer.scope;
  if (seesAll || seesIt) return <HowToSubmit {...selection} />;
  return (
    <>
      <Heading
        title={project ? `The project ${project} is private, or does not exist` : "No public project has this"}
      />
      <SignInForm title={viewer.scope ? "Use another token" : "Sign in to see it"} />
    </>
  );
}

function HowToSubmit(selection: Selection) {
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
