import { Link } from "wouter";
import { count } from "../format";
import { Badge } from "../ui/Badge";
import { type Decomposition, foldedName, type Lane } from "./model";

type Props = { of: Decomposition; open: Lane; addressOf: (index: number) => string };

export function Classes({ of: { graph, statusOf }, open, addressOf }: Props) {
  return (
    <ul aria-label="Classes" className="plain classes">
      {graph.classes.map((laneClass) => (
        <li key={laneClass.id}>
          <Link
            href={addressOf(laneClass.examples[0]?.index ?? 0)}
            replace
            aria-current={laneClass.id === open.classId}
          >
            <span className="strong">{foldedName(laneClass)}</span> <Badge status={statusOf(laneClass)} />{" "}
            <span className="muted small">class {laneClass.id}</span>
          </Link>
        </li>
      ))}
      {graph.classes_omitted > 0 && (
        <li className="muted">and {count(graph.classes_omitted, "more class", "more classes")}</li>
      )}
    </ul>
  );
}
