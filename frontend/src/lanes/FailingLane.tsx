import type { Counterexample } from "../api/types";
import { count } from "../format";
import { type Decomposition, spanName } from "./model";

const MOST_ELEMENTS = 8;

type Props = { of: Decomposition; witness: Counterexample; reason?: string | null };

export function FailingLane({ of: { graph, lanes }, witness: { inputs, difference }, reason }: Props) {
  const lane = graph.failing ? lanes[graph.failing.index] : undefined;
  const bits = graph.outputs.find(({ name }) => name === difference?.output)?.bits ?? 64;
  const elements = graph.inputs.flatMap(({ name, bits }) => {
    const values = inputs[name];
    return (difference?.depends_on?.[name] ?? []).map((index) =>
      Array.isArray(values) ? { name: `${name}[${index}]`, bits, value: values[index] } : { name, bits, value: values },
    );
  });
  return (
    <section aria-label="Failing lane" className="card stack check refuted">
      <h2>{lane ? `Lane ${lane.index} is wrong` : "An output is wrong"}</h2>
      <p>
        {reason}
        {lane?.outputs.length === 1 && <span className="muted"> (the lane writes {lane.outputs.map(spanName)})</span>}
      </p>
      <table className="bits">
        <tbody>
          {elements.slice(0, MOST_ELEMENTS).map(({ name, bits, value }) => (
            <BitRow key={name} name={`input ${name}`} bits={bits} value={value ?? 0} />
          ))}
          {difference && (
            <>
              <BitRow name="expected" bits={bits} value={difference.expected} against={difference.actual} />
              <BitRow name="actual" bits={bits} value={difference.actual} against={difference.expected} />
            </>
          )}
        </tbody>
      </table>
      <p className="muted small">
        The highest bit comes first, and those that differ are boxed.
        {elements.length > MOST_ELEMENTS && ` It also reads ${count(elements.length - MOST_ELEMENTS, "more element")}.`}{" "}
        The whole input is under Checks.
      </p>
    </section>
  );
}

type RowProps = { name: string; bits: number; value: number | bigint; against?: number | bigint };

function BitRow({ name, bits, value, against = value }: RowProps) {
  const positions = Array.from({ length: bits }, (_, index) => BigInt(bits - 1 - index));
  const [own, differing] = [BigInt(value), BigInt(value) ^ BigInt(against)];
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <code>{String(value)}</code>
      </td>
      <td>
        <code>
          {positions.map((position) => {
            const Bit = (differing >> position) & 1n ? "mark" : "span";
            return <Bit key={position}>{String((own >> position) & 1n)}</Bit>;
          })}
        </code>
      </td>
    </tr>
  );
}
