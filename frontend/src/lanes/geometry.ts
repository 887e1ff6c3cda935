import type { LaneClass } from "../api/types";
import type { Lane, Side, Span } from "./model";

export const PITCH = 30;
export const STAGE_PITCH = 22;
const GAP = 6;
const MOST_FIELDS = { folded: 2, open: 8 };
/** The open lane's title, the two column heads and the note below them. */
const OPEN_FRAME = 92;

export type Row = { lane: Lane; top: number; height: number };
/** `y` is where the field stands among its side's, and `laneY` where its band meets the lane. */
export type Field = { lane: Lane; span: Span; y: number; laneY: number; more: number };

export function rowsOf(lanes: Lane[], open: Lane, openClass: LaneClass | undefined, top: number): Row[] {
  const stages = Math.max(1, ...Object.values(openClass?.stages ?? {}).map((list) => list.length));
  return lanes.map((lane) => {
    const fields = Math.max(1, shown(lane, "inputs", open).length, shown(lane, "outputs", open).length);
    const height = Math.max(fields * PITCH - GAP, lane === open ? OPEN_FRAME + stages * STAGE_PITCH : 0);
    top += height + GAP;
    return { lane, top: top - height - GAP, height };
  });
}

const shown = (lane: Lane, side: Side, open: Lane) =>
  lane[side].slice(0, MOST_FIELDS[lane === open ? "open" : "folded"]);

/** Fields keep their array's order, so bands run straight unless the routine permutes. */
export function fieldsOf(rows: Row[], side: Side, open: Lane): Field[] {
  const fields = rows.flatMap(({ lane, top, height }) =>
    shown(lane, side, open).map((span, index, { length }) => ({
      lane,
      span,
      laneY: top + height / 2 + (index - (length - 1) / 2) * PITCH,
      more: index === length - 1 ? lane[side].length - length : 0,
    })),
  );
  const inOrder = fields.toSorted((a, b) => a.span.at - b.span.at || 0);
  return inOrder.map((field, slot) => ({ ...field, y: fields[slot]?.laneY ?? 0 }));
}
