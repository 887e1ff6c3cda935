import { useSearchParams } from "wouter";
import type { Kernel } from "../api/types";
import { Badge } from "../ui/Badge";
import { Facts, Lines } from "../ui/parts";
import { chain, SPECIFICATION } from "./chains";

/** What follows for one variant, against each of the others. */
export function Consequences({ kernel }: { kernel: Kernel }) {
  const [query, setQuery] = useSearchParams();
  const names = kernel.variants.map(({ name }) => name);
  const from = names.find((name) => name === query.get("from")) ?? names.find((name) => name !== kernel.reference);
  if (!from) return null;
  const specified = kernel.variants.some(({ checks }) => checks?.spec);
  const targets = [...(specified ? [SPECIFICATION] : []), ...names.filter((name) => name !== from)];
  return (
    <section aria-label="What follows" className="card stack">
      <div className="row spread">
        <h2>What follows for {from}</h2>
        <label className="inline">
          Variant
          <select value={from} onChange={({ target }) => setQuery({ from: target.value }, { replace: true })}>
            {names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </div>
      <p className="muted small">
        Only proved edges compose, through the reference's one build and under the preconditions of both. Outputs that
        the manifest compares modulo a number are congruent, not equal. None of this speaks of leaks.
      </p>
      <ul className="plain findings">
        {targets.map((to) => (
          <Consequence key={to} kernel={kernel} from={from} to={to} />
        ))}
      </ul>
    </section>
  );
}

function Consequence({ kernel, from, to }: { kernel: Kernel; from: string; to: string }) {
  const { edges, breaks, preconditions } = chain(kernel, from, to);
  if (breaks.length) {
    return (
      <li className="row">
        <span>
          Not shown to agree with <strong>{to}</strong>. The chain breaks at
        </span>
        {breaks.map((edge) => (
          <span key={edge.from}>
            {edge.from} → {edge.to} <Badge status={edge.check.status} />
          </span>
        ))}
      </li>
    );
  }
  return (
    <li>
      Agrees with <strong>{to}</strong>, {edges.length > 1 ? `by transitivity through ${kernel.reference}` : "directly"}{" "}
      <Badge status="proved" />
      <Facts of={{ Given: preconditions.length > 0 && <Lines of={preconditions} /> }} />
    </li>
  );
}
