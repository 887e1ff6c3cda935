import { Link } from "wouter";
import { variantAddress } from "../addresses";
import { useSeries } from "../api/queries";
import { number } from "../format";
import { groupBy } from "../group";
import type { KernelProps } from "../kernel/KernelPages";
import { Bar } from "../ui/Bar";
import { Loaded } from "../ui/Loaded";
import { Scroller } from "../ui/parts";
import { Comparison } from "./Comparison";
import { HistoryChart } from "./HistoryChart";
import { ChangeText, Measurement, measurementsOf } from "./Measurement";
import "./cycles.css";

export function Cycles(props: KernelProps) {
  const { submission, kernel } = props;
  return (
    <>
      <ByCpu {...props} />
      <div>
        <h2>History in {submission.project}</h2>
        <p className="muted small">
          One chart for each variant, CPU and compiler. A point opens its submission, and its bar spans the quartiles. A
          dashed line is a step change; a hollow point is a cached result; ✕ is wrong code.
        </p>
      </div>
      <Loaded query={useSeries(submission, kernel.name)} what="the history">
        {(series) =>
          series.length ? (
            <>
              <div className="histories">
                {series.map((each) => (
                  <HistoryChart key={each.id} series={each} />
                ))}
              </div>
              <Comparison project={submission.project} kernel={kernel.name} series={series} />
            </>
          ) : (
            <p className="card">The history gains a point each time that a submission with this kernel finishes.</p>
          )
        }
      </Loaded>
    </>
  );
}

function ByCpu({ submission, kernel }: KernelProps) {
  const measured = kernel.variants.flatMap(({ name, checks }) =>
    measurementsOf(checks?.cycles).flatMap((check) =>
      check.median == null ? [] : { name, check, median: check.median },
    ),
  );
  if (!measured.length)
    return (
      <p className="card">No variant has been measured in this submission{submission.finished_at ? "" : " yet"}.</p>
    );
  return [...groupBy(measured, ({ check }) => `${check.cpu}, in ${check.unit}`)].map(([cpu, rows]) => (
    <Scroller key={cpu} label={cpu} className="card">
      <h2>{cpu}</h2>
      <table className="list by-cpu">
        <thead>
          <tr>
            <th>Variant</th>
            <th>Median</th>
            <th>Quartiles</th>
            <th>Per byte</th>
            <th>{submission.base ? "Against the base" : "No base"}</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .toSorted((a, b) => a.median - b.median)
            .map(({ name, check, median }) => (
              <tr key={name}>
                <th scope="row">
                  <Link href={variantAddress(submission.id, kernel.name, name)}>{name}</Link>
                </th>
                <td>
                  <Measurement check={check} />
                  <Bar value={median} most={Math.max(...rows.map((row) => row.median))} />
                </td>
                <td>{check.quartiles?.map(number).join(" to ")}</td>
                <td>{check.per_byte?.toPrecision(3)}</td>
                <td>{check.change && <ChangeText change={check.change} />}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </Scroller>
  ));
}
