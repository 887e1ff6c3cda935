import { Route, Switch } from "wouter";
import { useReport, useSubmission } from "../api/queries";
import type { Report, Submission } from "../api/types";
import { Jobs } from "../jobs/Jobs";
import { KernelPages } from "../kernel/KernelPages";
import { Matrix } from "../matrix/Matrix";
import { Proofs } from "../proofs/Proofs";
import { Loaded } from "../ui/Loaded";
import { Lines, Missing } from "../ui/parts";
import { SubmissionBar } from "./SubmissionBar";
import { Weakened } from "./Weakened";

export function SubmissionPages({ id }: { id: number }) {
  return (
    <Loaded query={useSubmission(id)} what={`submission ${id}`}>
      {(submission) => <WithReport submission={submission} />}
    </Loaded>
  );
}

function WithReport({ submission }: { submission: Submission }) {
  return (
    <>
      <SubmissionBar submission={submission} />
      <Loaded query={useReport(submission)} what="the report">
        {(report) => (
          <>
            <Weakened submission={submission} report={report} />
            {!!report.notes?.length && (
              <div role="note" className="notice unknown">
                <Lines of={report.notes} />
              </div>
            )}
            <Pages submission={submission} report={report} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Pages({ submission, report }: { submission: Submission; report: Report }) {
  return (
    <Switch>
      <Route path={/^\/(submissions\/\d+\/?)?$/}>
        <Matrix submission={submission} report={report} />
      </Route>
      <Route path="/submissions/:id/proofs">
        <Proofs submission={submission} proofs={report.proofs ?? []} />
      </Route>
      <Route path="/submissions/:id/jobs">
        <Jobs submission={submission} report={report} />
      </Route>
      <Route path="/submissions/:id/kernels/:name/*?">
        {({ name }) => {
          const kernel = report.kernels?.find((other) => other.name === name);
          return kernel ? (
            <KernelPages submission={submission} kernel={kernel} />
          ) : (
            <Missing what={`kernel ${name} here`} />
          );
        }}
      </Route>
      <Route>
        <Missing what="page at this address" />
      </Route>
    </Switch>
  );
}
