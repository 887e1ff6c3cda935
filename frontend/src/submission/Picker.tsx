import { useLocation, useSearchParams } from "wouter";
import { withQuery } from "../addresses";
import { useProjects, useRefs } from "../api/queries";
import type { Selection } from "../api/types";
import { Form } from "../ui/Form";

export function useSelection(): Selection {
  const [query] = useSearchParams();
  const [project, branch, commit] = ["project", "branch", "commit"].map((key) => query.get(key) || undefined);
  return { project, branch, commit, pull_request: Number(query.get("pull_request")) || undefined };
}

export const refName = ({ branch, pull_request }: Pick<Selection, "branch" | "pull_request">) =>
  pull_request ? `pull request ${pull_request}` : branch;

// No branch has a space in its name, so the two kinds cannot be confused.
const refOf = (name: string) =>
  name.includes(" ") ? { pull_request: Number(name.split(" ").at(-1)) } : { branch: name || undefined };

/** Narrows the page to a project, and a branch, pull request or commit. With no project, it offers those of `shown`. */
export function Picker({ shown }: { shown?: string }) {
  const [path, navigate] = useLocation();
  const selection = useSelection();
  const project = selection.project ?? shown;
  const projects = [...(useProjects().data ?? []).map(({ name }) => name), selection.project];
  const refs = [...(useRefs(project).data ?? []), selection].map(refName);
  const select = (to: Selection) => navigate(withQuery(path, to));
  const options = (names: (string | null | undefined)[]) =>
    [...new Set(names)].map((name) => name && <option key={name}>{name}</option>);
  return (
    <Form
      label="What to show"
      className="picker"
      send={(field) => select({ project: selection.project, commit: field("commit") || undefined })}
    >
      <label className="inline">
        Project
        <select
          value={selection.project ?? ""}
          onChange={({ target }) => select({ project: target.value || undefined })}
        >
          <option value="">any</option>
          {options(projects)}
        </select>
      </label>
      <label className="inline">
        Branch or pull request
        <select value={refName(selection) ?? ""} onChange={({ target }) => select({ project, ...refOf(target.value) })}>
          <option value="">any</option>
          {options(refs)}
        </select>
      </label>
      <div className="inline">
        <label className="inline">
          Commit
          <input
            key={selection.commit}
            name="commit"
            size={10}
            defaultValue={selection.commit ?? ""}
            pattern="\s*[A-Za-z0-9][\w.\/\-]*\s*"
            title="A commit, or its start"
          />
        </label>
        <button type="submit">Find</button>
      </div>
    </Form>
  );
}
