import type { LaneAtlas, LaneClass, LaneGraph, Status } from "../api/types";
import { number } from "../format";

export type ArrayShape = LaneGraph["inputs"][number];
/** Consecutive bits of an array. `at` is the first one's place when a side's arrays are laid end to end. */
export type Span = { array: ArrayShape; first: number; bits: number; at: number };
export type Lane = { index: number; classId: number; inputs: Span[]; outputs: Span[] };
export type Side = "inputs" | "outputs";

/** What all the figures of the lane view are drawn from. */
export type Decomposition = {
  graph: LaneGraph;
  atlas: LaneAtlas;
  lanes: Lane[];
  classOf: (lane: Lane) => LaneClass | undefined;
  statusOf: (laneClass?: LaneClass) => Status;
};

export const totalBits = (arrays: ArrayShape[]) => arrays.reduce((sum, { bits, count }) => sum + bits * count, 0);

export function decompose(graph: LaneGraph, atlas: LaneAtlas, verdict: Status): Decomposition {
  const [readInputs, readOutputs] = [spanReader(graph.inputs), spanReader(graph.outputs)];
  const classes = new Map(graph.classes.map((laneClass) => [laneClass.id, laneClass]));
  return {
    graph,
    atlas,
    lanes: atlas.lanes.map(([classId, inputs, outputs], index) => ({
      index,
      classId,
      inputs: readInputs(inputs),
      outputs: readOutputs(outputs),
    })),
    classOf: (lane) => classes.get(lane.classId),
    // The graph is the engine's word on its model. It counts only as far as the check's own verdict bears it out.
    statusOf: (laneClass) =>
      (verdict === "proved" && laneClass?.status === "proved") ||
      (verdict === "refuted" && laneClass?.status === "refuted")
        ? verdict
        : "unknown",
  };
}

export function spanReader(arrays: ArrayShape[]) {
  const starts = new Map(
    arrays.map((array, index) => [array.name, { array, start: totalBits(arrays.slice(0, index)) }]),
  );
  // A lane of wrong code may also read a register or the stack, which is no array and has no place.
  return (spans: [string, number, number][]): Span[] =>
    spans.map(([name, first, bits]) => {
      const { array, start } = starts.get(name) ?? { array: { name, bits: first + bits, count: 1 }, start: Infinity };
      return { array, first, bits, at: start + first };
    });
}

/** The page of lanes that holds `lane`. It stays put while the reader moves within it. */
export function neighbours(lanes: Lane[], lane: Lane, size: number): Lane[] {
  const first = lane.index - (lane.index % size);
  return lanes.slice(first, first + size);
}

/** One lane of each class: `open` for its own, and for each other the lane that was proved for all. */
export function representatives({ graph, lanes }: Decomposition, open: Lane): Lane[] {
  const found = graph.classes.flatMap(({ id, examples }) =>
    id === open.classId ? [] : (lanes[examples[0]?.index ?? -1] ?? []),
  );
  return [...found, open].sort((a, b) => a.index - b.index);
}

/** `a[3]`, `a[0–7]`, `a[3] bits 0–11`, or `r bits 30–39` where it straddles elements. */
export function spanName({ array, first, bits }: Span): string {
  const range = (low: number, high: number) => (low === high ? `${low}` : `${low}–${high}`);
  const [low, high] = [Math.floor(first / array.bits), Math.floor((first + bits - 1) / array.bits)];
  const elements = array.count === 1 ? array.name : `${array.name}[${range(low, high)}]`;
  if (first % array.bits === 0 && bits % array.bits === 0) return elements;
  const [name, start] = low === high ? [elements, first % array.bits] : [array.name, first];
  return `${name} ${bits === 1 ? "bit" : "bits"} ${range(start, start + bits - 1)}`;
}

export function foldedName({ lanes, input_bits, output_bits }: LaneClass): string {
  const bits = (amount: number) => `${number(amount)} ${amount === 1 ? "bit" : "bits"}`;
  return `${number(lanes)} × ${bits(input_bits)} → ${bits(output_bits)}`;
}

const MOST_NAMED = 3;

export function spanNames(spans: Span[]): string {
  const named = spans.slice(0, MOST_NAMED).map(spanName).join(", ");
  return spans.length > MOST_NAMED ? `${named} and ${number(spans.length - MOST_NAMED)} more` : named;
}
