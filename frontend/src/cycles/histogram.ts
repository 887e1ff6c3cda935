const MOST_BINS = 40;
const KEPT = 0.99;

/** From values with their counts. The slowest hundredth is left out: an interrupt would squash the rest. */
export function histogram(counted: [value: number, times: number][]) {
  const sorted = counted.toSorted(([a], [b]) => a - b);
  const total = sorted.reduce((sum, [, times]) => sum + times, 0);
  let seen = 0;
  const high =
    sorted.find(([, times]) => {
      seen += times;
      return seen >= KEPT * total;
    })?.[0] ?? 0;
  const low = sorted[0]?.[0] ?? 0;
  const width = Math.max(1, Math.ceil((high - low + 1) / MOST_BINS));
  const bins = new Array<number>(Math.floor((high - low) / width) + 1).fill(0);
  for (const [value, times] of sorted.filter(([value]) => value <= high)) {
    const bin = Math.floor((value - low) / width);
    bins[bin] = (bins[bin] ?? 0) + times;
  }
  return { low, high, bins };
}
