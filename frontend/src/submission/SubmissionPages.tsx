import { Route, Switch } from "wouter";
import { useReport, useSubmission } from "../api/queries";
import type { Report, Submission } from "../api/types";
import { Matrix } from "../matrix/Matrix";
import { Loaded } from "../ui/Loaded";
import { Lines, Missing } from "../ui/parts";
import { VariantPages } from "../variant/VariantPages";
import { SubmissionBar } from "./SubmissionBar";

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
      <Route path="/submissions/:id/kernels/:kernel/variants/:variant/*?">
        {(names) => {
          const kernel = report.kernels?.find(({ name }) => name === names.kernel);
          const variant = kernel?.variants.find(({ name }) => name === names.variant);
          if (!kernel || !variant) return <Missing what={`variant ${names.variant} of ${names.kernel} here`} />;
          return <VariantPages submission={submission} kernel={kernel} variant={variant} />;
        }}
      </Route>
      <Route>
        <Missing what="page at this address" />
      </Route>
    </Switch>
  );
}
