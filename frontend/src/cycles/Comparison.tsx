import { useSearchParams } from "wouter";
import { useComparison } from "../api/queries";
import type { Series } from "../api/types";
import { number, shortCommit } from "../format";
import { Loaded } from "../ui/Loaded";
import { Table } from "../ui/Table";
import { Caveat, ChangeText } from "./Measurement";

type Props = { project: string; kernel: string };

export function Comparison({ series, ...props }: Props & { series: Series[] }) {
  const [query, setQuery] = useSearchParams();
  const points = series
    .flatMap(({ points }) => points)
    .sort((a, b) => Date.parse(b.pushed_at) - Date.parse(a.pushed_at));
  const commits = [...new Set(points.flatMap(({ commit }) => commit ?? []))];
  const [base, head] = [query.get("base") ?? commits[1], query.get("head") ?? commits[0]];
  if (!base || !head) {
    return (
      <p className="muted">
        Two commits can be compared once both were sent with <code>lanewise submit --commit SHA</code>.
      </p>
    );
  }
  const picker = (label: string, key: "base" | "head", value: string) => (
    <label className="inline">
      {label}
      <select value={value} onChange={({ target }) => setQuery({ base, head, [key]: target.value }, { replace: true })}>
        {[...new Set([...commits, value])].map((commit) => (
          <option key={commit} value={commit}>
            {shortCommit(commit)}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <section aria-label="Two commits" className="card stack">
      <div className="row">
        <h2>Two commits</h2>
        {picker("Base", "base", base)}
        {picker("Head", "head", head)}
      </div>
      <Compared {...props} base={base} head={head} />
    </section>
  );
}

function Compared({ project, kernel, base, head }: Props & { base: string; head: string }) {
  return (
    <Loaded query={useComparison(project, kernel, base, head)} what="the comparison">
      {(rows) => (
        <Table label="Comparison" columns={["Variant", "CPU", "Before", "After", "Change"]}>
          {rows.map(({ series, change }) => (
            <tr key={series.id}>
              <th scope="row">{series.name.replace(`${kernel}/`, "")}</th>
              <td>{series.cpu}</td>
              {series.points.map(({ value, caveat }, index) => (
                <td key={index ? "head" : "base"}>
                  {number(value)} {series.unit}
                  <Caveat text={caveat} />
                </td>
              ))}
              <td>
                <ChangeText change={change} />
              </td>
            </tr>
          ))}
        </Table>
      )}
    </Loaded>
  );
}
