import type { Change, Check } from "../api/types";
import { number, percent, words } from "../format";

export const measurementsOf = (cycles?: Check) => cycles?.measurements ?? (cycles ? [cycles] : []);

export function Caveat({ text, brief }: { text?: string | null; brief?: boolean }) {
  return text && <span className="toned refuted"> (wrong code{brief || `: ${words(text)}`})</span>;
}

/** A figure never stands without its unit and its caveat. */
export function Measurement({ check, brief }: { check: Check; brief?: boolean }) {
  if (check.median == null) return <span className="muted">measurement: {check.status}</span>;
  return (
    <span title={check.cpu ?? undefined}>
      <span className="strong amount">{number(check.median)}</span> {check.unit}
      <Caveat text={check.caveat} brief={brief} />
    </span>
  );
}

export function ChangeText({ change: { verdict, ratio, interval, reason } }: { change: Change }) {
  return (
    <span>
      <span className={verdict === "slower" ? "toned refuted strong" : "strong"}>{verdict}</span>
      {ratio != null && ratio !== 1 && ` ${percent(ratio)}`}
      {interval && interval[0] !== interval[1] && (
        <span className="muted"> ({interval.map(percent).join(" to ")})</span>
      )}
      {reason && <span className="muted">: {reason}</span>}
    </span>
  );
}
