import { useState } from "react";
import type { LaneAtlas } from "../api/types";
import { count, number } from "../format";
import { Fold } from "../ui/parts";
import { Table } from "../ui/Table";
import { Figure } from "./Figure";
import type { SideNames } from "./Figures";
import { clip } from "./Strip";
import { instructionText, placeOf } from "./score";

type Bounds = NonNullable<LaneAtlas["growth"]>;
type Bound = Bounds["bounds"][number];
type Props = { growth: Bounds; atlas: LaneAtlas; names: SideNames; narrow: boolean };

const PLOT = { top: 52, height: 190 };
/** How far past the needed interval, which runs from 0 to 1, a bar is drawn before it is cut off. */
const OVERSHOOT = 0.2;

const interval = ([lo, hi]: [string, string]) => `[${lo}, ${hi}]`;

function y(share: number): number {
  const shown = Math.min(Math.max(share, -OVERSHOOT), 1 + OVERSHOOT);
  return PLOT.top + (PLOT.height * (1 + OVERSHOOT - shown)) / (1 + 2 * OVERSHOOT);
}

/** A bar for each sum's derived interval, in order of execution, between the ends of the interval that it needs. */
export function Growth({ growth: { side, needed, bounds, bounds_in_all: total }, atlas, names, narrow }: Props) {
  const first = bounds.find(({ passes }) => passes);
  const sizes = bounds.map(({ span: [lo, hi] }) => hi - lo);
  const [lit, light] = useState(first ? bounds.indexOf(first) : sizes.indexOf(Math.max(...sizes)));
  const width = narrow ? 324 : 1212;
  const x = ({ moment }: Bound) => 8 + moment.at * (width - 16);
  const where = ({ moment }: Bound) => {
    const instruction = atlas.listings[side]?.instructions[moment.instruction];
    return instruction ? `${placeOf(instruction)}  ${instructionText(instruction)}` : "";
  };
  const numbered = bounds.map((bound, index) => ({ bound, index }));
  const shown = bounds[lit];
  const controls = (
    <label className="inline">
      Sum
      <input
        type="range"
        min={0}
        max={bounds.length - 1}
        value={lit}
        onChange={({ target }) => light(target.valueAsNumber)}
      />
    </label>
  );
  const below = (
    <>
      {first && (
        <p className="notice unknown">
          The bounds first pass what is needed at <code>{where(first)}</code>: the sum is known to lie in{" "}
          {interval(first.derived)}, and must lie in {interval(needed)}. Reduce before it, or narrow the inputs'{" "}
          <code>range</code>.
        </p>
      )}
      <p className="muted small">
        {names[side]} runs from its call on the left to its return on the right. Each bar is the interval derived for a
        sum whose exact value is needed, and may be wider than what the sum can reach.
        {total > bounds.length &&
          ` Of ${count(total, "sum")}, ${number(bounds.length)} are drawn: the widest of each stretch of the run.`}
      </p>
      <Fold summary="The bounds as a table">
        <Table label="Table of bounds" className="listing" columns={["Instruction", "Derived", "Fits"]}>
          {numbered.map(({ bound, index }) => (
            <tr key={index}>
              <td>
                <code>{where(bound)}</code>
              </td>
              <td>{interval(bound.derived)}</td>
              <td>{bound.passes ? "not shown" : "yes"}</td>
            </tr>
          ))}
        </Table>
      </Fold>
    </>
  );
  return (
    <Figure title="Growth of bounds" width={width} height={PLOT.top + PLOT.height + 8} {...{ controls, below }}>
      <rect y={y(1)} width={width} height={y(0) - y(1)} className="plot" />
      {numbered.map(({ bound, index }) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the slider.
        <path
          key={index}
          d={`M${x(bound)} ${y(bound.span[0]) + 1}V${y(bound.span[1]) - 1}`}
          className={`bound${bound.passes ? " passes" : ""}${index === lit ? " lit" : ""}`}
          strokeWidth={narrow ? 2 : 6}
          onMouseEnter={() => light(index)}
        />
      ))}
      {first && <path d={`M${x(first)} ${y(first.span[1]) - 3}l-6 -9h12z`} className="first-overflow" />}
      {needed.map((end, upper) => (
        <g key={end}>
          <path d={`M0 ${y(upper)}H${width}`} className="limit" />
          <text x={2} y={y(upper) + (upper ? -5 : 14)} className="mono faint">
            {end}
          </text>
        </g>
      ))}
      {shown && (
        <>
          <text y={14} className="mono accent">
            {clip(where(shown), width)}
          </text>
          <text y={31} className="mono">
            {clip(interval(shown.derived), width)}
          </text>
        </>
      )}
    </Figure>
  );
}
