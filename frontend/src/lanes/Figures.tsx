import { useMemo, useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { withQuery } from "../addresses";
import type { Check } from "../api/types";
import { count, number } from "../format";
import { useNarrow } from "../ui/narrow";
import { Classes } from "./Classes";
import { FailingLane } from "./FailingLane";
import { Flow, type Part } from "./Flow";
import { Growth } from "./Growth";
import { HeatMap } from "./HeatMap";
import { axis, extent } from "./heat";
import { LanePicker } from "./LanePicker";
import { type Decomposition, type Lane, neighbours, representatives, totalBits } from "./model";
import { CutPoints, Ladder } from "./Proof";
import { score } from "./score";

const PAGE = { wide: 16, narrow: 8 };
const MOST_ROWS = 36;
/** Past this many input bits a lane cannot be tried on every input, so its proof has a story to tell. */
const WIDE_LANE = 32;

export type SideNames = { reference: string; variant: string };

export function Figures({ of, open, check, names }: { of: Decomposition; open: Lane; check: Check; names: SideNames }) {
  const [path, navigate] = useLocation();
  const [query] = useSearchParams();
  const [pointed, point] = useState<Lane>();
  const narrow = useNarrow();
  const size = narrow ? PAGE.narrow : PAGE.wide;
  const [folded, whole] = [query.has("folded"), query.has("all")];
  const page = useMemo(
    () => (folded ? representatives(of, open) : neighbours(of.lanes, open, size)),
    [of, open, size, folded],
  );
  const parts: Part[] = useMemo(
    () =>
      (["reference", "variant"] as const).map((side) => {
        const listing = of.atlas.listings[side];
        return { name: names[side], score: listing && score(listing, page, open, whole ? Infinity : MOST_ROWS) };
      }),
    [of, page, open, whole, names],
  );
  const near = useMemo(() => ({ across: extent(page, "inputs"), down: extent(page, "outputs") }), [page]);
  const everything = useMemo(
    () => ({ across: axis(0, totalBits(of.graph.inputs)), down: axis(0, totalBits(of.graph.outputs)) }),
    [of],
  );
  const lit = pointed && page.includes(pointed) ? pointed : open;
  const address = (changes: Parameters<typeof withQuery>[1]) =>
    withQuery(path, { ...Object.fromEntries(query), ...changes });
  const go = (lane: number) => of.lanes[lane] && navigate(address({ lane }), { replace: true });
  const controls = (
    <>
      {of.lanes.length > 1 && <LanePicker index={open.index} last={of.lanes.length - 1} page={size} go={go} />}
      {of.lanes.length > of.graph.classes.length && (
        <Link href={address({ folded: folded ? null : 1 })} replace className="small">
          {folded ? "Open the classes" : "Fold into classes"}
        </Link>
      )}
      {(whole || parts.some(({ score }) => score?.hidden)) && (
        <Link href={address({ all: whole ? null : 1 })} replace className="small">
          {whole ? "Fewer instructions" : "More instructions"}
        </Link>
      )}
    </>
  );
  const flow = { of, lanes: page, open, lit, folded, light: point, addressOf: (lane: number) => address({ lane }) };
  const wide = (of.classOf(open)?.input_bits ?? 0) > WIDE_LANE;
  return (
    <>
      {check.counterexample && <FailingLane of={of} witness={check.counterexample} reason={check.reason} />}
      <Classes of={of} open={open} addressOf={(lane) => address({ lane, folded: null })} />
      {of.lanes.length < of.graph.lanes && (
        <p className="notice unknown">
          Only the first {number(of.lanes.length)} of {count(of.graph.lanes, "lane")} are drawn.
        </p>
      )}
      {of.atlas.growth && <Growth growth={of.atlas.growth} atlas={of.atlas} names={names} narrow={narrow} />}
      {wide && of.atlas.cut_points.length > 0 && <CutPoints atlas={of.atlas} names={names} narrow={narrow} />}
      {narrow ? (
        <>
          <Flow {...flow} title="Lane decomposition" parts={parts.slice(1)} controls={controls} />
          <Flow {...flow} title="The same lanes on the other side" parts={parts.slice(0, 1)} />
        </>
      ) : (
        <Flow {...flow} title="Lane decomposition" parts={parts} controls={controls} />
      )}
      <p className="muted small">
        Each lane runs down from its input bits to its output bits, lowest bit on the left. A dot is an instruction that
        leaves the lane's data in a register; a bar joins the lanes that one execution of it works on at once. Stores,
        and copies that make no new value, are left out. Point at a lane to light it, and pick it to keep it lit.
      </p>
      <div className="maps">
        <HeatMap title="Dependency map" of={of} {...everything} lit={lit} open={go} />
        {page.length < of.lanes.length && !folded && (
          <HeatMap title="Around this lane" of={of} {...near} lit={lit} open={go} />
        )}
        <div className="stack">
          <Ladder of={of} status={check.status} />
          <p className="muted small">
            In a map, a cell is filled where an input bit and an output bit lie in one lane. A diagonal means that each
            field keeps its place, and a break in it is a shuffle. Within a wide lane, not every output need read every
            input. Bits are counted in the kernel's own order, after any layout that the manifest declares.
          </p>
        </div>
      </div>
    </>
  );
}
