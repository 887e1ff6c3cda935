import type { ReactNode } from "react";
import { Link } from "wouter";
import { count } from "../format";
import { Figure } from "./Figure";
import { type Field, fieldsOf, rowsOf } from "./geometry";
import { BODY, LaneBody, type SideNames } from "./LaneBody";
import { type Decomposition, type Lane, type Side, spanName } from "./model";

const WIDTH = 1212;
const TOP = 30;
const CELLS = { width: 112, height: 9, most: 32 };
const LEFT = { inputs: 2, outputs: WIDTH - 2 - CELLS.width };

type Props = {
  of: Decomposition;
  lanes: Lane[];
  open: Lane;
  lit: Lane;
  names: SideNames;
  controls: ReactNode;
  addressOf: (index: number) => string;
  light: (lane?: Lane) => void;
};

export function Flow({ of, lanes, open, lit, names, controls, addressOf, light }: Props) {
  const before = lanes[0]?.index ?? 0;
  const after = of.graph.lanes - before - lanes.length;
  const rows = rowsOf(lanes, open, of.classOf(open), TOP + (before ? 20 : 0));
  const fields = { inputs: fieldsOf(rows, "inputs", open), outputs: fieldsOf(rows, "outputs", open) };
  const bottom = Math.max(...rows.map(({ top, height }) => top + height));
  const middle = { x: WIDTH / 2, textAnchor: "middle", className: "faint" } as const;
  return (
    <Figure title="Lane decomposition" width={WIDTH} height={bottom + (after ? 26 : 8)} controls={controls}>
      <g className="bold">
        <text x={LEFT.inputs} y={16}>
          Input bits
        </text>
        <text x={BODY.x} y={16}>
          Lanes, and the instructions that they pass through
        </text>
        <text x={WIDTH - 2} y={16} textAnchor="end">
          Output bits
        </text>
      </g>
      {before > 0 && (
        <text {...middle} y={TOP + 10}>
          ⋮ {count(before, "lane")} before
        </text>
      )}
      {rows.map((row) => {
        const { lane } = row;
        const status = of.statusOf(of.classOf(lane));
        return (
          <Link
            key={lane.index}
            href={addressOf(lane.index)}
            replace
            aria-current={lane === open}
            className={`lane ${status} ${lane === lit ? "lit" : ""}`}
            onMouseEnter={() => light(lane)}
            onFocus={() => light(lane)}
            onMouseLeave={() => light()}
            onBlur={() => light()}
          >
            {fields.inputs.map((field) => field.lane === lane && <FieldMark key={field.y} side="inputs" {...field} />)}
            <LaneBody row={row} laneClass={of.classOf(lane)} status={status} open={lane === open} names={names} />
            {fields.outputs.map(
              (field) => field.lane === lane && <FieldMark key={field.y} side="outputs" {...field} />,
            )}
          </Link>
        );
      })}
      {after > 0 && (
        <text {...middle} y={bottom + 18}>
          ⋮ {count(after, "more lane")}
        </text>
      )}
    </Figure>
  );
}

function FieldMark({ side, span, y, laneY, more }: Field & { side: Side }) {
  const left = LEFT[side];
  const reading = side === "inputs";
  const [from, to] = reading ? [left + CELLS.width, BODY.x] : [left, BODY.x + BODY.width];
  const [barY, bend] = [y + 7, (from + to) / 2];
  const cell = CELLS.width / span.bits;
  const cuts = span.bits > CELLS.most ? [] : Array.from({ length: span.bits - 1 }, (_, bit) => bit + 1);
  const cut = (bits: number[]) =>
    bits.map((bit) => `M${left + bit * cell} ${barY - CELLS.height / 2}v${CELLS.height}`).join("");
  return (
    <g className={side}>
      <path d={`M${from} ${barY}C${bend} ${barY} ${bend} ${laneY} ${to} ${laneY}`} className="band" />
      <rect x={left} y={y - 14} width={CELLS.width} height={28} className="target" />
      <text x={reading ? left : left + CELLS.width} y={y - 2} textAnchor={reading ? "start" : "end"} className="mono">
        {spanName(span)}
        {more > 0 && <tspan className="faint"> +{more} more</tspan>}
      </text>
      <rect x={left} y={barY - CELLS.height / 2} width={CELLS.width} height={CELLS.height} className="cells" />
      <path d={cut(cuts)} className="cut" />
      <path d={cut(cuts.filter((bit) => (span.first + bit) % span.array.bits === 0))} className="cut element" />
    </g>
  );
}
