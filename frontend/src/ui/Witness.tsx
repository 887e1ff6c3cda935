import { stringify } from "lossless-json";
import type { Counterexample, Difference } from "../api/types";
import { count, runs } from "../format";
import { Facts, Fold, Lines, Scroller } from "./parts";

const VALUES_SHOWN = 8;

export function Witness({ of }: { of: Counterexample }) {
  const { difference, inputs, state, replayed } = of;
  return (
    <div className="witness stack">
      <h3>Counterexample</h3>
      <Facts
        of={{
          "Differs at": difference && <code>{`${difference.output}[${difference.index}]`}</code>,
          Expected: difference && <code>{String(difference.expected)}</code>,
          Actual: difference && <code>{String(difference.actual)}</code>,
          "Depends on": difference?.depends_on && <Lines of={feedingValues(difference, inputs)} />,
          Replayed: replayed ? "yes: the real code shows the fault on this input" : "no: found on the model alone",
        }}
      />
      {Object.entries({ ...inputs, ...(state && { "state on entry": state }) }).map(([name, value]) => (
        <Fold
          key={name}
          summary={Array.isArray(value) ? `Input ${name}, ${count(value.length, "value")}` : `Input ${name}`}
        >
          <Scroller label={`Input ${name}`} className="listing">
            <pre>{stringify(value)?.replaceAll(",", ", ")}</pre>
          </Scroller>
        </Fold>
      ))}
    </div>
  );
}

function feedingValues(difference: Difference, inputs: Counterexample["inputs"]): string[] {
  return Object.entries(difference.depends_on ?? {}).flatMap(([name, indices]) => {
    const values = inputs[name];
    if (!Array.isArray(values)) return `${name} = ${values}`;
    if (indices.length > VALUES_SHOWN) return `${name}[${runs(indices)}]`;
    return indices.map((index) => `${name}[${index}] = ${values[index]}`);
  });
}
