import type { Ruler } from "./ruler";

export const STRIP_HEIGHT = 16;
/** Of the monospaced face, at the drawing's size. */
export const LETTER = 6.7;
const LEAST_BIT_WIDTH = 3;

export function clip(text: string, width: number): string {
  const letters = Math.max(Math.floor(width / LETTER), 1);
  return text.length > letters ? `${text.slice(0, letters - 1)}…` : text;
}

/** The bits and elements of one side. It lies over the lanes' fields, which colour it. */
export function Strip({ of: { elements, bitWidth }, y, labelY }: { of: Ruler; y: number; labelY: number }) {
  const cuts = (bitWidth < LEAST_BIT_WIDTH ? [] : elements).flatMap(({ x, array }) =>
    Array.from({ length: array.bits - 1 }, (_, bit) => `M${x + (bit + 1) * bitWidth} ${y}v${STRIP_HEIGHT}`),
  );
  const end = Math.max(...elements.slice(-1).map(({ x, width }) => x + width));
  let free = 0;
  const labels = elements.flatMap(({ array, index, x }) => {
    const text = array.count === 1 ? array.name : `${array.name}[${index}]`;
    if (x < free || (free > 0 && x + text.length * LETTER > end)) return [];
    free = x + (text.length + 0.7) * LETTER;
    return (
      <text key={text} x={x + 1} y={labelY} className="mono faint">
        {text}
      </text>
    );
  });
  return (
    <g className="strip">
      <path d={cuts.join("")} className="cut" />
      <path d={elements.map(({ x, width }) => `M${x} ${y}h${width}v${STRIP_HEIGHT}h${-width}z`).join("")} />
      {labels}
    </g>
  );
}
