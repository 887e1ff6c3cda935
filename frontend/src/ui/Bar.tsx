/** Beside a figure that says the same in words. */
export function Bar({ value, most }: { value: number; most: number }) {
  return <span className="bar" style={{ width: `${most ? (100 * value) / most : 0}%` }} />;
}
