import { Link, useSearchParams } from "wouter";
import { matrixAddress, withQuery } from "../addresses";
import { useProjects, useSubmissions } from "../api/queries";
import type { Submission } from "../api/types";
import { date, shortCommit } from "../format";
import { Badge } from "../ui/Badge";
import { Loaded } from "../ui/Loaded";
import { Heading, Scroller } from "../ui/parts";
import { NothingSubmitted } from "./NothingSubmitted";

const PAGE = 50;

export function SubmissionList() {
  const [query, setQuery] = useSearchParams();
  const project = query.get("project") ?? undefined;
  const before = Number(query.get("before")) || undefined;
  const submissions = useSubmissions({ project, before, limit: PAGE + 1 });
  const projects = useProjects().data ?? [];
  if (submissions.data?.length === 0 && !before) return <NothingSubmitted project={project} />;
  return (
    <>
      <div className="row spread">
        <Heading title="Submissions" />
        <label>
          Project
          <select value={project ?? ""} onChange={({ target }) => setQuery(target.value && { project: target.value })}>
            <option value="">All projects</option>
            {projects.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </div>
      <Loaded query={submissions} what="the submissions">
        {(found) => (
          <>
            <SubmissionTable submissions={found.slice(0, PAGE)} />
            {found.length > PAGE && (
              <Link href={withQuery("/submissions", { project, before: found[PAGE - 1]?.id })}>Older submissions</Link>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

function SubmissionTable({ submissions }: { submissions: Submission[] }) {
  return (
    <Scroller label="Submissions" className="card flush">
      <table className="list">
        <thead>
          <tr>
            <th>Submission</th>
            <th>Status</th>
            <th>Project</th>
            <th>Commit</th>
            <th>Jobs done</th>
            <th>Submitted</th>
          </tr>
        </thead>
        <tbody>
          {submissions.map((submission) => (
            <tr key={submission.id}>
              <th scope="row">
                <Link href={matrixAddress(submission.id)}>Submission {submission.id}</Link>
              </th>
              <td>
                <Badge status={submission.status} />
              </td>
              <td>{submission.project}</td>
              <td>{submission.commit && <code>{shortCommit(submission.commit)}</code>}</td>
              <td>
                {submission.jobs_done} of {submission.jobs}
              </td>
              <td>{date(submission.created_at)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
