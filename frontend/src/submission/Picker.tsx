import { type ReactNode, useState } from "react";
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
export function Picker({ shown, children }: { shown?: string; children?: ReactNode }) {
  const [path, navigate] = useLocation();
  const selection = useSelection();
  const project = selection.project ?? shown;
  const projects = [...(useProjects().data ?? []).map(({ name }) => name), selection.project];
  const [search, setSearch] = useState("");
  const main = useRefs(project, { main: true }).data ?? [];
  const others = useRefs(project, { search: search.trim() || undefined }).data ?? [];
  const refs = [...main, ...others, selection].map(refName);
  const awaiting = others.filter((ref) => ref.awaits_approval).map(refName);
  const select = (to: Selection) => navigate(withQuery(path, to));
  const options = (names: (string | null | undefined)[]) =>
    [...new Set(names)].map(
      (name) =>
        name && (
          <option key={name} value={name}>
            {awaiting.includes(name) ? `${name} (awaits approval)` : name}
          </option>
        ),
    );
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
      <input
        type="search"
        aria-label="Search for more to pick from"
        placeholder="Search branches"
        size={14}
        maxLength={200}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          const name = others[0] && refName(others[0]);
          if (search && name) select({ project, ...refOf(name) });
        }}
      />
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
      {children}
    </Form>
  );
}
