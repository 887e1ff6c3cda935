import { Fragment } from "react";
import { Link } from "wouter";
import { lanesAddress, variantAddress } from "../addresses";
import type { Check, Variant } from "../api/types";
import { duration } from "../format";
import { Badge } from "../ui/Badge";
import { Prose, Scroller } from "../ui/parts";
import { agreeingRoutes, architecturesOf, headline } from "../verdict";
import { Consequences, marks } from "./Consequences";
import { preconditionsOf, SPECIFICATION } from "./chains";
import type { KernelProps } from "./KernelPages";
import "./kernel.css";

export function EquivalenceGraph({ submission, kernel }: KernelProps) {
  const reference = kernel.variants.find(({ name }) => name === kernel.reference);
  if (!reference)
    return (
      <p className="card">This kernel has no reference, so nothing is compared. Its variants are only measured.</p>
    );
  const specified = reference.checks?.spec;
  const others = architecturesOf([kernel]).flatMap((arch) =>
    kernel.variants.filter((variant) => variant.arch === arch && variant !== reference),
  );
  const preconditions = [
    ...new Set(
      kernel.variants.flatMap(({ name, checks }) =>
        [checks?.spec, checks?.equivalence].flatMap((check) => preconditionsOf(kernel, name, check)),
      ),
    ),
  ];
  const arrow = ({ name, checks }: Variant, kind: "spec" | "equivalence") => ({
    of: `${name} to ${kind === "spec" ? SPECIFICATION : kernel.reference}`,
    check: checks?.[kind],
    given: marks(preconditionsOf(kernel, name, checks?.[kind]), preconditions),
    href: lanesAddress(submission.id, kernel.name, name, { check: kind }),
  });
  const node = (variant: Variant) => (
    <>
      <Link href={variantAddress(submission.id, kernel.name, variant.name)} className="strong">
        {variant.name}
      </Link>
      <span className="muted small">
        all checks: <span className={`toned ${headline(variant)}`}>{headline(variant)}</span>
      </span>
    </>
  );
  const tall = { gridRow: `1 / span ${others.length + 1}` };
  return (
    <>
      <Scroller label="Equivalence graph" className="card stack">
        <div className={`graph ${specified ? "specified" : ""}`}>
          {specified && (
            <>
              <div className="node specification" style={tall}>
                <span className="strong">Specification</span>
              </div>
              <Arrow {...arrow(reference, "spec")} place="across" />
            </>
          )}
          <div className="node reference" style={tall}>
            <span className="tag">reference, {reference.arch}</span>
            {node(reference)}
          </div>
          {others.map((variant, index) => {
            const { name, arch } = variant;
            const first = arch !== others[index - 1]?.arch;
            return (
              <Fragment key={name}>
                <div className={`member ${first ? "first" : ""}`} style={{ gridRow: index + 2 }}>
                  {first && <h2 className="small">{arch}</h2>}
                  <div className="node">{node(variant)}</div>
                </div>
                <Arrow {...arrow(variant, "spec")} place="left" row={index + 2} />
                <Arrow {...arrow(variant, "equivalence")} place="right" row={index + 2} />
              </Fragment>
            );
          })}
        </div>
        {preconditions.length > 0 && (
          <ul aria-label="Preconditions" className="plain small">
            {preconditions.map((text, index) => (
              <li key={text}>
                <span className="muted">[{index + 1}]</span> <Prose text={text} />
              </li>
            ))}
          </ul>
        )}
      </Scroller>
      <Consequences kernel={kernel} notes={preconditions} />
    </>
  );
}

type ArrowProps = {
  of: string;
  check?: Check;
  given: string;
  href: string;
  place: "left" | "right" | "across";
  row?: number;
};

function Arrow({ of, check, given, href, place, row = 1 }: ArrowProps) {
  if (!check) return null;
  const how = [...agreeingRoutes(check), check.method, check.seconds != null && duration(check.seconds)];
  return (
    <figure aria-label={of} className={`arrow ${place} ${check.status}`} style={{ gridRow: row }}>
      <span className="row">
        <Badge status={check.status} />
        {given && <span className="muted small">given {given}</span>}
        {check.artifacts?.["lane-atlas.json"] && (
          <Link href={href} aria-label={`Lanes of ${of}`} className="small">
            lanes
          </Link>
        )}
      </span>
      <figcaption className="muted small">{how.filter(Boolean).join(", ")}</figcaption>
    </figure>
  );
}
