import type { ArrayShape, Span } from "./model";

const MOST_BIT_WIDTH = 14;
const GAP = { most: 12, share: 0.15 };

export type Element = { array: ArrayShape; index: number; x: number; width: number };
export type Ruler = { elements: Element[]; bitWidth: number; ends: (span: Span) => [number, number] };

/** Lays out the elements that `spans` touch, to scale and in order, with a gap wherever some are skipped. */
export function ruler(spans: Span[], width: number): Ruler {
  const touched = new Map<string, Omit<Element, "x" | "width">>();
  for (const { array, first, bits } of spans.toSorted((a, b) => a.at - b.at || 0)) {
    for (let index = Math.floor(first / array.bits); index * array.bits < first + bits; index++) {
      touched.set(key(array, index), { array, index });
    }
  }
  const row = [...touched.values()];
  const skips = row.map(({ array, index }, at) => at > 0 && !touched.has(key(array, index - 1)));
  const gaps = skips.filter(Boolean).length;
  const gap = Math.min(GAP.most, (GAP.share * width) / (gaps || 1));
  const bits = row.reduce((sum, { array }) => sum + array.bits, 0);
  const bitWidth = Math.min(MOST_BIT_WIDTH, (width - gaps * gap) / (bits || 1));
  let end = (width - gaps * gap - bits * bitWidth) / 2;
  const elements = row.map((element, at) => {
    const x = end + (skips[at] ? gap : 0);
    end = x + element.array.bits * bitWidth;
    return { ...element, x, width: end - x };
  });
  const starts = new Map(elements.map(({ array, index, x }) => [key(array, index), x]));
  function ends({ array, first, bits }: Span): [number, number] {
    const start = (starts.get(key(array, Math.floor(first / array.bits))) ?? 0) + (first % array.bits) * bitWidth;
    return [start, start + bits * bitWidth];
  }
  return { elements, bitWidth, ends };
}

const key = ({ name }: ArrayShape, index: number) => `${name} ${index}`;
