import type { Kernel, Submission, Variant } from "../api/types";
import { Badge } from "../ui/Badge";
import { Heading } from "../ui/parts";
import { headline } from "../verdict";
import { Checks } from "./Checks";

export type VariantProps = { submission: Submission; kernel: Kernel; variant: Variant };

export function VariantPages(props: VariantProps) {
  const { kernel, variant } = props;
  return (
    <>
      <div className="row">
        <Heading title={`${kernel.name} / ${variant.name}`} />
        <Badge status={headline(variant)} />
        <span className="tag">{[variant.arch, ...(variant.features ?? [])].join(" + ")}</span>
        {variant.name === kernel.reference && <span className="tag">reference</span>}
      </div>
      <Checks {...props} />
    </>
  );
}
