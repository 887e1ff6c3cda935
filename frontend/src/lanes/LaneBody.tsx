import type { LaneClass, Stage, Status } from "../api/types";
import { count, number } from "../format";
import { type Row, STAGE_PITCH } from "./geometry";

export const BODY = { x: 190, width: 832 };
const PAD = 12;
const COLUMN = (BODY.width - 3 * PAD) / 2;
/** Of the monospaced face, at the drawing's size. */
const LETTER = 7;

/** With no reference, the variant is compared with the specification. */
export type SideNames = { reference?: string; variant: string };

type Props = { row: Row; laneClass?: LaneClass; status: Status; open: boolean; names: SideNames };

export function LaneBody({ row: { lane, top, height }, laneClass, status, open, names }: Props) {
  const baseline = open ? top + 20 : top + height / 2 + 4;
  const mnemonics = (laneClass?.stages.variant ?? []).map(({ instruction }) => instruction.split(" ")[0]);
  return (
    <g>
      <rect x={BODY.x} y={top} width={BODY.width} height={height} rx={6} className="body" />
      <text x={BODY.x + PAD} y={baseline}>
        <tspan className="bold">Lane {lane.index}</tspan>{" "}
        <tspan className="faint" x={BODY.x + 96}>
          class {lane.classId}
        </tspan>
      </text>
      {!open && (
        <text x={BODY.x + 170} y={baseline} className="mono chain">
          {clip(mnemonics.join(" › "), BODY.width - 270)}
        </text>
      )}
      <text x={BODY.x + BODY.width - PAD} y={baseline} textAnchor="end" className="bold verdict">
        {open && status !== "unknown" && laneClass?.method ? `${status}: ${laneClass.method}` : status}
      </text>
      {open && laneClass && (
        <>
          <Stages
            x={BODY.x + PAD}
            y={top + 44}
            name={names.reference ?? "the specification"}
            stages={laneClass.stages.reference}
          />
          <Stages x={BODY.x + 2 * PAD + COLUMN} y={top + 44} name={names.variant} stages={laneClass.stages.variant} />
        </>
      )}
      {open && (
        <text x={BODY.x + PAD} y={top + height - 12} className="faint">
          {laneClass
            ? note(laneClass, lane.index)
            : "The instructions of this class were not kept: there are too many classes."}
        </text>
      )}
    </g>
  );
}

function note({ examples, lanes, stages_omitted }: LaneClass, index: number): string {
  const first = examples[0]?.index;
  const others =
    first === index
      ? `This lane stands for all ${number(lanes)} of its class.`
      : `These are the instructions of lane ${first}, which stands for its class.`;
  const omitted = stages_omitted ? `${count(stages_omitted, "later instruction")} not shown.` : "";
  return `${lanes > 1 ? others : ""} ${omitted} Instructions that only move bits may be left out.`;
}

function Stages({ x, y, name, stages }: { x: number; y: number; name: string; stages?: Stage[] }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <text className="bold">{clip(name, COLUMN)}</text>
      {!stages?.length && (
        <text y={STAGE_PITCH} className="faint">
          {stages ? "No arithmetic: the bits are only moved." : "The expression under [spec], on unbounded integers."}
        </text>
      )}
      {stages?.map(({ instruction, location, file, line, values }, index) => {
        const place = line ? `${file?.split("/").at(-1)}:${line}` : location.replace(/^.*\+/, "+");
        return (
          <g key={location} transform={`translate(0 ${8 + index * STAGE_PITCH})`} className="stage">
            <title>{`${instruction}\n${location}, ${count(values, "value")} of this lane`}</title>
            <rect width={COLUMN} height={STAGE_PITCH - 3} rx={3} />
            <text x={6} y={14} className="mono">
              {clip(instruction, COLUMN - 16 - place.length * LETTER)}
            </text>
            <text x={COLUMN - 6} y={14} textAnchor="end" className="mono faint">
              {place}
            </text>
          </g>
        );
      })}
    </g>
  );
}

function clip(text: string, width: number): string {
  const letters = Math.max(Math.floor(width / LETTER), 1);
  return text.length > letters ? `${text.slice(0, letters - 1)}…` : text;
}
