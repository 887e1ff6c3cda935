import { Link } from "wouter";
import { lanesAddress, variantAddress } from "../addresses";
import type { Kernel, Variant } from "../api/types";
import { Measurement, measurementsOf } from "../cycles/Measurement";
import { percent, words } from "../format";
import { Badge } from "../ui/Badge";
import { agreeingRoutes, headline, shortfalls } from "../verdict";

export function Cell({ submission, kernel, variant }: { submission: number; kernel: Kernel; variant: Variant }) {
  const status = headline(variant);
  const { equivalence, spec, cycles } = variant.checks ?? {};
  const lanesFail = [equivalence, spec].some((check) => check?.status === "refuted" && check.artifacts);
  const address = lanesFail ? lanesAddress : variantAddress;
  return (
    <Link href={address(submission, kernel.name, variant.name)} className={`cell ${status}`}>
      <span className="row spread">
        <span>
          <span className="strong">{variant.name}</span>{" "}
          {variant.name === kernel.reference && <span className="tag">reference</span>}
        </span>{" "}
        <Badge status={status} />
      </span>
      {!kernel.reference && <span className="muted">compared with no reference</span>}
      <Shortfalls variant={variant} />
      {equivalence?.status === "proved" && (
        <span className="muted">
          {status === "proved" ? "by" : "equivalence proved by"} {agreeingRoutes(equivalence).join(" and ")}
        </span>
      )}
      {measurementsOf(cycles).map(
        (check) =>
          check.status !== "pending" && (
            <span key={check.job}>
              <Measurement check={check} />
              {check.change?.ratio &&
                check.change.verdict !== "same" &&
                `, ${check.change.verdict} ${percent(check.change.ratio)}`}
            </span>
          ),
      )}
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
