import { useLog } from "../api/queries";
import { Loaded } from "./Loaded";
import { Scroller } from "./parts";

export function Log({ submission, job, live }: { submission: number; job: string; live: boolean }) {
  return (
    <Loaded query={useLog(submission, job, live)} what="the log">
      {(text) =>
        text ? (
          <Scroller label={`Log of ${job}`} className="listing log">
            <pre>{text}</pre>
          </Scroller>
        ) : (
          <p className="muted">{live ? "The job has written nothing yet." : "The job wrote nothing."}</p>
        )
      }
    </Loaded>
  );
}
