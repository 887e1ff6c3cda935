import { useArtifact } from "../api/queries";
import type { Check } from "../api/types";
import { number } from "../format";
import { Loaded } from "../ui/Loaded";
import { histogram } from "./histogram";

type Samples = { unit: string; batches: [number, number][][] };

export function Distribution({ submission, check }: { submission: number; check: Check }) {
  const digest = check.artifacts?.["samples.json"];
  return digest && <Histogram submission={submission} digest={digest} />;
}

function Histogram({ submission, digest }: { submission: number; digest: string }) {
  return (
    <Loaded query={useArtifact<Samples>(submission, digest)} what="the samples">
      {({ unit, batches }) => {
        const { low, high, bins } = histogram(batches.flat());
        const most = Math.max(...bins);
        return (
          high > low && (
            <figure className="distribution">
              <svg viewBox={`0 0 ${bins.length} 1`} preserveAspectRatio="none" role="img">
                <title>{`The runs' times, from ${number(low)} to ${number(high)} ${unit}`}</title>
                <path d={bins.map((times, bin) => `M${bin} 1v${-times / most}h.85V1z`).join("")} />
              </svg>
              <figcaption className="row spread muted small">
                <span>{number(low)}</span> <span>99% of runs</span> <span>{number(high)}</span>
              </figcaption>
            </figure>
          )
        );
      }}
    </Loaded>
  );
}
