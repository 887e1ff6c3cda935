import type { ReactNode } from "react";
import type { Check } from "../api/types";
import { count, duration, number } from "../format";
import { routeName } from "../verdict";
import { Badge } from "./Badge";
import { Findings } from "./Findings";
import { Log } from "./Log";
import { Facts, Fold, Lines } from "./parts";
import { Witness } from "./Witness";
import "./check.css";

type Props = { submission: number; name: string; check: Check; children?: ReactNode };

export function CheckCard({ submission, name, check, children }: Props) {
  const jobs = new Set([check, ...(check.evidence ?? [])].flatMap(({ job }) => job ?? []));
  return (
    <section aria-label={name} className={`card stack check ${check.status}`}>
      <div className="row">
        <h2>{name}</h2>
        <Badge status={check.status} />
        {!check.required && <span className="tag">not required</span>}
        {check.cached && <span className="tag">cached</span>}
        {check.seconds != null && <span className="muted small last">{duration(check.seconds)}</span>}
      </div>
      {check.reason && <p className="verbatim">{check.reason}</p>}
      {check.median != null && (
        <p>
          <span className="figure">{number(check.median)}</span> {check.unit}
        </p>
      )}
      <Facts
        of={{
          Evidence: check.evidence && <EvidenceList check={check} />,
          Method: check.method,
          Lanes: check.lanes != null && lanesInClasses(check.lanes, check.classes),
          Preconditions: !!check.preconditions?.length && <Lines of={check.preconditions} />,
          "Output ranges": check.output_ranges && <Lines of={Object.entries(check.output_ranges).map(range)} />,
          Quartiles: check.quartiles?.map(number).join(" to "),
          CPU: check.cpu,
          Runner: check.runner,
        }}
      />
      {!!check.findings?.length && <Findings of={check.findings} />}
      {check.counterexample && <Witness of={check.counterexample} />}
      {children}
      {[...jobs].map((job) => (
        <Fold key={job} summary={`Log of ${job}`}>
          <Log submission={submission} job={job} live={check.status === "pending"} />
        </Fold>
      ))}
    </section>
  );
}

const range = ([name, [low, high]]: [string, number[]]) => `${low} ≤ ${name} ≤ ${high}`;

function lanesInClasses(lanes: number, classes?: number | null): string {
  return count(lanes, "lane") + (classes ? ` in ${count(classes, "class", "classes")}` : "");
}

function EvidenceList({ check }: { check: Check }) {
  return (
    <ul className="plain">
      {check.evidence?.map(({ route, status, seconds, reason, job }) => (
        <li key={`${route} ${job}`}>
          {routeName(route)}: <span className={`toned strong ${status}`}>{status}</span>
          {seconds != null && ` in ${duration(seconds)}`}
          {reason && reason !== check.reason && <span className="muted verbatim"> ({reason})</span>}
        </li>
      ))}
    </ul>
  );
}
