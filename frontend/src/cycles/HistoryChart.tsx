import { Link } from "wouter";
import { matrixAddress } from "../addresses";
import type { Point, Series } from "../api/types";
import { date, number, percent, shortCommit, words } from "../format";

const PLOT = { top: 22, height: 88 };

const pointName = ({ commit, submission_id }: Point) =>
  commit ? shortCommit(commit) : submission_id ? `submission ${submission_id}` : "imported";

export function HistoryChart({ series: { name, cpu, compiler, unit, points } }: { series: Series }) {
  const most = Math.max(...points.map(({ value, high }) => Math.max(value, high ?? 0)));
  // From zero, so that noise looks as small as it is. Across, in percent, so that text keeps its size on a phone.
  const y = (value: number) => PLOT.top + PLOT.height * (1 - value / (most || 1));
  const x = (index: number) => `${(100 * (index + 0.5)) / points.length}%`;
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  return (
    <section aria-label={`${name} on ${cpu}`} className="card history">
      <div className="row spread">
        <h3>{name.slice(name.indexOf("/") + 1)}</h3>
        <span className="small">
          now <span className="strong">{number(last.value)}</span> {unit}
        </span>
      </div>
      <p className="muted small">{[cpu, compiler].filter(Boolean).join(" · ")}</p>
      <svg width="100%" height={PLOT.top + PLOT.height + 8}>
        <title>{`${unit} of ${name} over time`}</title>
        {[...new Set([0, most])].map((level) => (
          <g key={level}>
            <line x2="100%" y1={y(level)} y2={y(level)} className="level" />
            <text y={y(level) - 4} className="scale">
              {number(level)}
            </text>
          </g>
        ))}
        {points.map((point, index) => {
          const { value, low, high, step, caveat, submission_id } = point;
          const before = points[index - 1];
          const notes = [
            step?.ratio && `a step of ${percent(step.ratio)}`,
            caveat && `wrong code: ${words(caveat)}`,
            point.repeated && "cached",
          ];
          const label = [`${pointName(point)}: ${number(value)} ${unit}`, ...notes, date(point.measured_at)]
            .filter(Boolean)
            .join(", ");
          const mark = (
            <>
              <title>{label}</title>
              <circle cx={x(index)} cy={y(value)} r={12} className="reach" />
              {caveat ? (
                <text x={x(index)} y={y(value) + 5} className="wrong">
                  ✕
                </text>
              ) : (
                <circle cx={x(index)} cy={y(value)} r={3.5} className={point.repeated ? "dot hollow" : "dot"} />
              )}
            </>
          );
          return (
            <g key={`${submission_id} ${point.commit} ${point.measured_at}`}>
              {before && <line x1={x(index - 1)} x2={x(index)} y1={y(before.value)} y2={y(value)} className="trend" />}
              <line x1={x(index)} x2={x(index)} y1={y(low ?? value)} y2={y(high ?? value)} className="spread" />
              {step?.ratio && (
                <>
                  <line x1={x(index)} x2={x(index)} y1={PLOT.top - 6} y2={y(0)} className="step" />
                  <text x={x(index)} y={12} textAnchor={index < points.length / 2 ? "start" : "end"}>
                    {percent(step.ratio)}
                  </text>
                </>
              )}
              {submission_id ? (
                <Link href={matrixAddress(submission_id)} aria-label={label}>
                  {mark}
                </Link>
              ) : (
                mark
              )}
            </g>
          );
        })}
      </svg>
      <p className="row spread muted small">
        <span>{pointName(first)}</span>
        {last !== first && <span>{pointName(last)}</span>}
      </p>
      <Steps points={points} />
    </section>
  );
}

function Steps({ points }: { points: Point[] }) {
  const steps = points.flatMap((point) => (point.step?.ratio ? { point, ...point.step, ratio: point.step.ratio } : []));
  if (!steps.length) return null;
  return (
    <ul aria-label="Steps" className="plain small">
      {steps.map(({ point, verdict, ratio }) => (
        <li key={`${point.submission_id} ${point.commit} ${point.measured_at}`}>
          <span className={verdict === "slower" ? "toned refuted strong" : "strong"}>{verdict}</span> {percent(ratio)}{" "}
          at <code>{pointName(point)}</code>
        </li>
      ))}
    </ul>
  );
}
