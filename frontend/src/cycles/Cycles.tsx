import { Link } from "wouter";
import { variantAddress, withQuery } from "../addresses";
import { useSeries } from "../api/queries";
import { number } from "../format";
import { groupBy } from "../group";
import type { KernelProps } from "../kernel/KernelPages";
import { Bar } from "../ui/Bar";
import { Loaded } from "../ui/Loaded";
import { Table } from "../ui/Table";
import { Comparison } from "./Comparison";
import { Distribution } from "./Distribution";
import { HistoryChart } from "./HistoryChart";
import { ChangeText, Measurement, measurementsOf } from "./Measurement";
import "./cycles.css";

export function Cycles(props: KernelProps) {
  const { submission, kernel } = props;
  return (
    <>
      <ByCpu {...props} />
      <div>
        <div className="row spread">
          <h2>History in {submission.project}</h2>
          <a
            href={withQuery(`/api/v1/projects/${submission.project}/series.csv`, { kind: "cycles", name: kernel.name })}
            download={`${kernel.name}.csv`}
            className="small"
          >
            Download as CSV
          </a>
        </div>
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
            <p className="card">
              The history gains a point each time that a submission with this kernel finishes, on a main branch or on
              none. Experiments add none.
            </p>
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
  const perByte = measured.some(({ check }) => check.per_byte);
  const columns = [
    "Variant",
    "Median",
    "Quartiles",
    "Distribution",
    perByte && "Per byte",
    !!submission.base && "Against the base",
  ];
  return [...groupBy(measured, ({ check }) => `${check.cpu}, in ${check.unit}`)].map(([cpu, rows]) => {
    const reference = rows.find(({ name }) => name === kernel.reference)?.median;
    return (
      <div key={cpu} className="card by-cpu">
        <h2>{cpu}</h2>
        <Table label={cpu} columns={columns}>
          {rows
            .toSorted((a, b) => a.median - b.median)
            .map(({ name, check, median }) => (
              <tr key={name}>
                <th scope="row">
                  <Link href={variantAddress(submission.id, kernel.name, name)}>{name}</Link>
                </th>
                <td>
                  <Measurement check={check} />
                  {!!reference && median > 0 && name !== kernel.reference && !check.caveat && (
                    <span className="muted">, {(reference / median).toPrecision(2)} times the reference's speed</span>
                  )}
                  <Bar value={median} most={Math.max(...rows.map((row) => row.median))} />
                </td>
                <td>{check.quartiles?.map(number).join(" to ")}</td>
                <td>
                  <Distribution submission={submission.id} check={check} />
                </td>
                {perByte && <td>{check.per_byte?.toPrecision(3)}</td>}
                {submission.base && <td>{check.change && <ChangeText change={check.change} />}</td>}
              </tr>
            ))}
        </Table>
      </div>
    );
  });
}
