import { Link, useSearchParams } from "wouter";
import { proofsAddress, withQuery } from "../addresses";
import { useProofHistory } from "../api/queries";
import type { Proof, Submission } from "../api/types";
import { ChangeText } from "../cycles/Measurement";
import { duration, number, percent, shortCommit, words } from "../format";
import { refName } from "../submission/Picker";
import { Bar } from "../ui/Bar";
import { CheckCard } from "../ui/CheckCard";
import { Loaded } from "../ui/Loaded";
import { Facts, Heading } from "../ui/parts";
import { TimedSource } from "./TimedSource";
import "./proofs.css";

const MOST_LEMMAS = 10;

export const proofName = ({ title, file }: Proof) => title ?? file;

export function ProofPage({ submission, proof }: { submission: Submission; proof: Proof }) {
  const timings = proof.artifacts?.["timings.json"];
  return (
    <>
      <Heading title={proofName(proof)} />
      <div className="columns">
        <div className="stack">
          <CheckCard submission={submission.id} name="verdict" check={proof}>
            {proof.flaky && <p className="notice unknown">Flaky: it has both passed and failed on the same inputs.</p>}
            <Facts
              of={{
                "CPU time": proof.cpu_seconds != null && duration(proof.cpu_seconds),
                Change: proof.change && <ChangeText change={proof.change} />,
                Memory: proof.peak_memory && `${number(proof.peak_memory / 2 ** 20)} MiB`,
                Toolchain: proof.toolchain,
              }}
            />
          </CheckCard>
          {timings && <TimedSource submission={submission.id} proof={proof} timings={timings} />}
        </div>
        <div className="stack">
          <SlowestLemmas submission={submission.id} proof={proof} />
          <History submission={submission} proof={proof} />
        </div>
      </div>
    </>
  );
}

function SlowestLemmas({ submission, proof }: { submission: number; proof: Proof }) {
  const slowest = Object.entries(proof.lemma_seconds ?? {})
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_LEMMAS);
  if (!slowest.length) return null;
  return (
    <section aria-label="Slowest lemmas" className="card stack">
      <h2>Slowest lemmas</h2>
      <ol className="plain stack">
        {slowest.map(([lemma, time]) => (
          <li key={lemma}>
            <span className="row spread">
              <Link href={withQuery(proofsAddress(submission), { job: proof.job, lemma })} replace title="Its history">
                <code>{lemma}</code>
              </Link>{" "}
              {duration(time)}
            </span>
            <Bar value={time} most={slowest[0]?.[1] ?? 0} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function History({ submission, proof }: { submission: Submission; proof: Proof }) {
  const lemma = useSearchParams()[0].get("lemma") ?? undefined;
  return (
    <section aria-label="History" className="card stack">
      <h2>History of {lemma ?? "the file"}</h2>
      <Loaded query={useProofHistory(submission, proof.job ?? "", proof.status, lemma)} what="the history">
        {(runs) => (
          <ol className="plain stack small">
            {!runs.length && <li className="muted">It has not been run yet.</li>}
            {runs.map((run) => (
              <li key={`${run.submission} ${run.at}`}>
                <span className="row">
                  <Link href={proofsAddress(run.submission, run.job)}>
                    {run.commit ? shortCommit(run.commit) : `submission ${run.submission}`}
                  </Link>
                  {run.status === "passed" ? (
                    "ran to its end"
                  ) : (
                    <span className={`toned ${run.status}`}>{words(run.failure ?? run.status)}</span>
                  )}
                  {!run.in_history && <span className="tag">{refName(run) ?? "not on a main branch"}</span>}
                  {run.cached && <span className="tag">cached</span>}
                  {run.step?.ratio && <span className="strong">a step of {percent(run.step.ratio)}</span>}
                  {run.flaky && <span className="tag">flaky</span>}
                  <span className="last">{run.seconds != null && duration(run.seconds)}</span>
                </span>
                <Bar value={run.seconds ?? 0} most={Math.max(...runs.map(({ seconds }) => seconds ?? 0))} />
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </section>
  );
}
