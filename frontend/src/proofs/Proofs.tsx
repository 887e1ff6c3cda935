import { Link, useSearchParams } from "wouter";
import { proofsAddress } from "../addresses";
import type { Proof, Submission } from "../api/types";
import { count, duration } from "../format";
import { Badge, Legend } from "../ui/Badge";
import { Bar } from "../ui/Bar";
import { Heading, Missing } from "../ui/parts";
import { Table } from "../ui/Table";
import { ProofPage, proofName } from "./ProofPage";

export function Proofs({ submission, proofs }: { submission: Submission; proofs: Proof[] }) {
  const job = useSearchParams()[0].get("job");
  if (job) {
    const proof = proofs.find((other) => other.job === job);
    return proof ? <ProofPage key={job} submission={submission} proof={proof} /> : <Missing what={`${job} here`} />;
  }
  return (
    <>
      <Heading title="Proofs" />
      {proofs.length ? (
        <>
          <ProofTable proofs={proofs.map((proof) => ({ id: submission.id, proof }))} />
          <Legend />
        </>
      ) : (
        <p className="card">
          This submission lists no proof files. Name one in a <code>[[proofs]]</code> table of its{" "}
          <code>kernel.toml</code>.
        </p>
      )}
    </>
  );
}

export function ProofTable({ proofs, attributed }: { proofs: { id: number; proof: Proof }[]; attributed?: boolean }) {
  const longest = Math.max(...proofs.map(({ proof }) => proof.seconds ?? 0));
  return (
    <Table label="Proof files" className="card flush" columns={["Proof file", "Status", "Time", "Assumes"]}>
      {proofs.map(({ id, proof }) => (
        <tr key={`${id} ${proof.job}`}>
          <th scope="row">
            <Link href={proofsAddress(id, proof.job)}>{proofName(proof)}</Link>
            {attributed && <span className="muted small"> submission {id}</span>}
          </th>
          <td>
            <Badge status={proof.status} /> {proof.flaky && <span className="tag">flaky</span>}{" "}
            {proof.cached && <span className="tag">cached</span>}
          </td>
          <td>
            {proof.seconds != null && duration(proof.seconds)}
            <Bar value={proof.seconds ?? 0} most={longest} />
          </td>
          <td>{assumed(proof)}</td>
        </tr>
      ))}
    </Table>
  );
}

function assumed({ assumptions = [], status }: Proof): string {
  if (!assumptions.length) return status === "proved" ? "nothing of its own" : "";
  const undeclared = assumptions.filter((assumption) => assumption.new).length;
  return `${count(assumptions.length, "assumption")}, ${undeclared ? `${undeclared} not declared` : "all declared"}`;
}
