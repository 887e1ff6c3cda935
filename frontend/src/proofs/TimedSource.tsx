import type { CSSProperties } from "react";
import { useArtifact, useSource } from "../api/queries";
import type { CommandTime, Proof } from "../api/types";
import { duration } from "../format";
import { Loaded } from "../ui/Loaded";
import { Scroller } from "../ui/parts";

type Props = { submission: number; proof: Proof; timings: string };

export function TimedSource({ submission, proof, timings }: Props) {
  const source = useSource(submission, proof.file);
  return (
    <Loaded query={useArtifact<CommandTime[]>(submission, timings)} what="the timings">
      {(commands) => (
        <Loaded query={source} what="the source">
          {(text) => text && <Listing text={text} commands={commands} proof={proof} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function Listing({ text, commands, proof }: { text: string; commands: CommandTime[]; proof: Proof }) {
  const seconds = new Map<number, number>();
  for (const command of commands) seconds.set(command.line, (seconds.get(command.line) ?? 0) + command.seconds);
  const slowest = Math.max(0.001, ...seconds.values());
  const remarks = [...(proof.assumptions ?? []), ...(proof.failure ? [proof.failure] : [])].filter(
    ({ file }) => file === proof.file,
  );
  const lines = text
    .trimEnd()
    .split(/\r?\n/)
    .map((code, index) => ({ code, line: index + 1 }));
  return (
    <Scroller label="Time by line" className="card stack">
      <h2>Time by line</h2>
      <table className="timed">
        <tbody>
          {lines.map(({ code, line }) => {
            const time = seconds.get(line);
            const remark = remarks.findLast((other) => other.line === line);
            return (
              <tr key={line} style={{ "--heat": Math.sqrt((time ?? 0) / slowest) } as CSSProperties}>
                <th scope="row">{line}</th>
                <td className="time">{time != null && duration(time)}</td>
                <td>
                  {code}
                  {remark && (
                    <strong className={`remark ${remark === proof.failure ? "failed" : "unknown"}`}>
                      {remark === proof.failure ? "stops here" : "assumed"}
                    </strong>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroller>
  );
}
