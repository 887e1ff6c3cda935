import { Link, useSearchParams } from "wouter";
import { kernelAddress } from "../addresses";
import type { Kernel, Report, Status, Submission } from "../api/types";
import { count, number } from "../format";
import { ProofTable } from "../proofs/Proofs";
import { Badge, Legend } from "../ui/Badge";
import { Heading, Lines } from "../ui/parts";
import { architecturesOf, headline, MEANINGS } from "../verdict";
import { Cell } from "./Cell";
import "./matrix.css";

export function Matrix({ submission, report }: { submission: Submission; report: Report }) {
  const [query, setQuery] = useSearchParams();
  const kernels = report.kernels ?? [];
  const filter = query.get("kernel") ?? "";
  const status = query.get("status");
  const shown = kernels.filter(
    ({ name, variants }) =>
      name.toLowerCase().includes(filter.trim().toLowerCase()) &&
      (!status || variants.some((variant) => headline(variant) === status)),
  );
  const setFilter = (kernel: string) => setQuery({ ...Object.fromEntries(query), kernel }, { replace: true });
  return (
    <>
      <div className="row spread">
        <div>
          <Heading title="Equivalence matrix" />
          <Tally kernels={kernels} />
        </div>
        {kernels.length > 1 && (
          <label>
            Find a kernel
            <input type="search" value={filter} onChange={({ target }) => setFilter(target.value)} />
          </label>
        )}
      </div>
      {!!report.regressions?.length && (
        <div role="note" className="notice failed">
          <Lines of={report.regressions} />
        </div>
      )}
      {shown.length ? (
        <Table id={submission.id} kernels={shown} architectures={architecturesOf(kernels)} />
      ) : (
        <p className="card">{kernels.length ? "No kernel matches the filter." : "This submission has no kernels."}</p>
      )}
      {!!report.proofs?.length && <ProofTable submission={submission.id} proofs={report.proofs} />}
      <Legend />
    </>
  );
}

/** Each count also filters: it keeps the kernels that have such a variant. */
function Tally({ kernels }: { kernels: Kernel[] }) {
  const [query, setQuery] = useSearchParams();
  const toggle = (status: Status) =>
    setQuery({ ...Object.fromEntries(query), status: query.get("status") === status ? "" : status }, { replace: true });
  const statuses = kernels.flatMap((kernel) => kernel.variants.map(headline));
  const present = (Object.keys(MEANINGS) as Status[]).filter((status) => statuses.includes(status));
  return (
    <p className="row muted">
      <span>
        {count(kernels.length, "kernel")}, {count(statuses.length, "variant")}
      </span>
      {present.map((status) => (
        <button
          key={status}
          type="button"
          className="tally"
          aria-pressed={query.get("status") === status}
          onClick={() => toggle(status)}
        >
          {number(statuses.filter((other) => other === status).length)} <Badge status={status} />
        </button>
      ))}
    </p>
  );
}

function Table({ id, kernels, architectures }: { id: number; kernels: Kernel[]; architectures: string[] }) {
  return (
    <table className="matrix card flush">
      <thead>
        <tr>
          <th scope="col">Kernel</th>
          {architectures.map((arch) => (
            <th scope="col" key={arch}>
              {arch}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {kernels.map((kernel) => (
          <tr key={kernel.name}>
            <th scope="row">
              <Link href={kernelAddress(id, kernel.name)}>{kernel.name}</Link>
              {kernel.description && (
                <p className="muted small" title={kernel.description}>
                  {kernel.description}
                </p>
              )}
            </th>
            {architectures.map((arch) => {
              const variants = kernel.variants.filter((variant) => variant.arch === arch);
              return (
                <td key={arch} data-arch={arch}>
                  {variants.map((variant) => (
                    <Cell key={variant.name} submission={id} kernel={kernel} variant={variant} />
                  ))}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
