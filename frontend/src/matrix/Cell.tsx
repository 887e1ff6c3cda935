import { memo } from "react";
import { Link } from "wouter";
import { lanesAddress, variantAddress } from "../addresses";
import type { Check, Kernel, Variant } from "../api/types";
import { Measurement, measurementsOf } from "../cycles/Measurement";
import { percent, words } from "../format";
import { groupBy } from "../group";
import { Badge } from "../ui/Badge";
import { agreeingRoutes, headline, missingProof, shortfalls } from "../verdict";

/** Filtering a large matrix then draws no cell again. */
export const Cell = memo(VariantCell);

function VariantCell({ submission, kernel, variant }: { submission: number; kernel: Kernel; variant: Variant }) {
  const status = headline(variant);
  const { equivalence, spec, cycles, constant_time } = variant.checks ?? {};
  const lanesFail = [equivalence, spec].some((check) => check?.status === "refuted" && check.artifacts);
  const address = lanesFail ? lanesAddress : variantAddress;
  const short = shortfalls(variant).filter(([, check]) => check.status !== "pending");
  const routes = equivalence?.status === "proved" && agreeingRoutes(equivalence).join(" + ");
  const unproved = missingProof(equivalence);
  const unspecified = missingProof(spec);
  return (
    <Link href={address(submission, kernel.name, variant.name)} className={`cell ${status}`}>
      <span className="strong name">{variant.name}</span> <Badge status={status} />
      {[...groupBy(short, ([, check]) => check.status)].map(([status, checks]) => (
        <span key={status} className={`toned whole ${status}`}>
          {status}: {checks.map(([name]) => words(name)).join(", ")}
        </span>
      ))}
      {constant_time?.status === "refuted" && !constant_time.required && (
        <span className="toned whole refuted">leaks; constant time is not required</span>
      )}
      {unproved && <span className={`toned whole ${unproved}`}>EasyCrypt proof: {unproved}</span>}
      {unspecified && <span className={`toned whole ${unspecified}`}>EasyCrypt proof of spec: {unspecified}</span>}
      {!kernel.reference && <span className="muted whole">compared with no reference</span>}
      {variant.name === kernel.reference && <span className="muted">reference</span>}
      {routes && (
        <span className="muted">{status === "proved" ? `by ${routes}` : `equivalence proved by ${routes}`}</span>
      )}
      {measurementsOf(cycles).map((check, _, all) => (
        <Timed key={check.job} check={check} named={all.length > 1} />
      ))}
    </Link>
  );
}

function Timed({ check, named }: { check: Check; named: boolean }) {
  const { status, change, cpu } = check;
  return (
    status !== "pending" && (
      <span className="last">
        <Measurement check={check} brief />
        {!!change?.ratio && change.verdict !== "same" && `, ${change.verdict} ${percent(change.ratio)}`}
        {named && <span className="muted"> on {cpu}</span>}
      </span>
    )
  );
}
