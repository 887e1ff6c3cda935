import { useMemo, useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { lanesAddress } from "../addresses";
import { useArtifact } from "../api/queries";
import type { Check, LaneAtlas, LaneGraph } from "../api/types";
import { count, number } from "../format";
import { Badge } from "../ui/Badge";
import { Loaded } from "../ui/Loaded";
import type { VariantProps } from "../variant/VariantPages";
import { Classes } from "./Classes";
import { FailingLane } from "./FailingLane";
import { Flow } from "./Flow";
import { HeatMap } from "./HeatMap";
import { axis, extent } from "./heat";
import { type Decomposition, decompose, type Lane, neighbours, totalBits } from "./model";
import "./lanes.css";

const COMPARISONS = ["equivalence", "spec"];

type Compared = VariantProps & { name: string; check: Check };

export function Lanes(props: VariantProps) {
  const { submission, kernel, variant } = props;
  const asked = useSearchParams()[0].get("check");
  const offered = COMPARISONS.filter((name) => variant.checks?.[name]);
  const refuted = offered.find((name) => variant.checks?.[name]?.status === "refuted");
  const name = offered.find((name) => name === asked) ?? refuted ?? offered[0];
  const check = variant.checks?.[name ?? ""];
  if (!name || !check)
    return <p className="card">Lanes come from a comparison, and this variant is compared with nothing.</p>;
  const { "lane-graph.json": graph, "lane-atlas.json": atlas } = check.artifacts ?? {};
  const other = offered.find((other) => other !== name);
  const against = (name: string) => (name === "spec" ? "the specification" : kernel.reference);
  return (
    <>
      <p className="row">
        <span>
          Against <strong>{against(name)}</strong>
        </span>
        <Badge status={check.status} />
        {!!check.preconditions?.length && (
          <span className="muted small">given that {check.preconditions.join("; ")}</span>
        )}
        {other && (
          <Link href={lanesAddress(submission.id, kernel.name, variant.name, { check: other })} className="last">
            Compare with {against(other)}
          </Link>
        )}
      </p>
      {check.reason && !check.counterexample && <p className={`notice ${check.status}`}>{check.reason}</p>}
      {graph && atlas ? (
        <Fetched key={name} {...props} name={name} check={check} digests={{ graph, atlas }} />
      ) : (
        <p className="card">
          {check.status === "pending"
            ? "The lanes will appear when the engine has run."
            : "The engine drew no lanes for this check."}
        </p>
      )}
    </>
  );
}

function Fetched({ digests, ...props }: Compared & { digests: { graph: string; atlas: string } }) {
  const graph = useArtifact<LaneGraph>(props.submission.id, digests.graph);
  const atlas = useArtifact<LaneAtlas>(props.submission.id, digests.atlas);
  const { status } = props.check;
  const of = useMemo(
    () => graph.data && atlas.data && decompose(graph.data, atlas.data, status),
    [graph.data, atlas.data, status],
  );
  const asked = useSearchParams()[0].get("lane") ?? of?.graph.failing?.index;
  const open = of?.lanes[Number(asked)] ?? of?.lanes[0];
  return (
    <Loaded<unknown> query={graph.data ? atlas : graph} what="the lanes">
      {() =>
        of && open ? <Figures {...props} of={of} open={open} /> : <p className="card">There is no lane to draw.</p>
      }
    </Loaded>
  );
}

function Figures({ submission, kernel, variant, name, check, of, open }: Compared & { of: Decomposition; open: Lane }) {
  const [, navigate] = useLocation();
  const [pointed, point] = useState<Lane>();
  const page = useMemo(() => neighbours(of.lanes, open), [of, open]);
  const near = useMemo(() => ({ across: extent(page, "inputs"), down: extent(page, "outputs") }), [page]);
  const whole = useMemo(
    () => ({ across: axis(0, totalBits(of.graph.inputs)), down: axis(0, totalBits(of.graph.outputs)) }),
    [of],
  );
  const lit = pointed && page.includes(pointed) ? pointed : open;
  const addressOf = (lane: number) => lanesAddress(submission.id, kernel.name, variant.name, { check: name, lane });
  const go = (lane: number) => of.lanes[lane] && navigate(addressOf(lane), { replace: true });
  const reference = kernel.variants.find((other) => other.name === kernel.reference);
  const names = {
    reference: name === "spec" ? undefined : `${reference?.name} (reference, ${reference?.arch})`,
    variant: `${variant.name} (${variant.arch})`,
  };
  const controls = of.lanes.length > 1 && <LanePicker index={open.index} last={of.lanes.length - 1} go={go} />;
  return (
    <>
      {check.counterexample && <FailingLane of={of} witness={check.counterexample} reason={check.reason} />}
      <Classes of={of} open={open} addressOf={addressOf} />
      {of.lanes.length < of.graph.lanes && (
        <p className="notice unknown">
          Only the first {number(of.lanes.length)} of {count(of.graph.lanes, "lane")} are drawn.
        </p>
      )}
      <Flow
        of={of}
        lanes={page}
        open={open}
        lit={lit}
        names={names}
        controls={controls}
        addressOf={addressOf}
        light={point}
      />
      <div className="maps">
        <HeatMap title="Dependency map" of={of} {...whole} lit={lit} open={go} />
        {page.length < of.lanes.length && <HeatMap title="Around this lane" of={of} {...near} lit={lit} open={go} />}
        <p className="muted small">
          A cell is filled where an input bit and an output bit lie in one lane, and stronger where more of its pairs
          do. A diagonal means that each field keeps its place; a break in it is a shuffle. A solid block is one wide
          lane, within which not every output need read every input. Bits are counted in the kernel's own order, after
          any layout that the manifest declares. Click a row to open its lane.
        </p>
      </div>
    </>
  );
}

function LanePicker({ index, last, go }: { index: number; last: number; go: (index: number) => void }) {
  // While the field is empty or out of range, it holds what was typed.
  const [typed, setTyped] = useState<string>();
  return (
    <label className="inline">
      Lane
      <input
        type="number"
        min={0}
        max={last}
        value={typed ?? index}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          const valid = target.value !== "" && target.validity.valid;
          setTyped(valid ? undefined : target.value);
          if (valid) go(target.valueAsNumber);
        }}
      />
      of 0–{last}
    </label>
  );
}
