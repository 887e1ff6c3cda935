import { Link } from "wouter";
import { variantAddress } from "../addresses";
import type { Check, Kernel, Variant } from "../api/types";
import { number, words } from "../format";
import { Badge } from "../ui/Badge";
import { agreeingRoutes, headline, shortfalls } from "../verdict";

export function Cell({ submission, kernel, variant }: { submission: number; kernel: Kernel; variant: Variant }) {
  const status = headline(variant);
  const { equivalence, cycles } = variant.checks ?? {};
  return (
    <Link href={variantAddress(submission, kernel.name, variant.name)} className={`cell ${status}`}>
      <span className="row spread">
        <span className="strong">{variant.name}</span> <Badge status={status} />
      </span>
      {variant.name === kernel.reference && <span className="tag">reference</span>}
      <Shortfalls variant={variant} />
      {equivalence?.status === "proved" && (
        <span className="muted">
          {status === "proved" ? "by" : "equivalence proved by"} {agreeingRoutes(equivalence).join(" and ")}
        </span>
      )}
      {cycles && <Cycles check={cycles} />}
    </Link>
  );
}

function Shortfalls({ variant }: { variant: Variant }) {
  const short = shortfalls(variant).filter(([, check]) => check.status !== "pending");
  return [...new Set(short.map(([, check]) => check.status))].map((status) => (
    <span key={status} className={`toned ${status}`}>
      {status}: {short.flatMap(([name, check]) => (check.status === status ? [words(name)] : [])).join(", ")}
    </span>
  ));
}

function Cycles({ check }: { check: Check }) {
  if (check.status === "pending") return null;
  if (check.median == null) return <span className="muted">not measured ({check.status})</span>;
  return (
    <span title={check.cpu ?? undefined}>
      <span className="strong">{number(check.median)}</span> {check.unit}
    </span>
  );
}
