import { fileAddress } from "../addresses";

export function Artifacts({ submission, of }: { submission: number; of: Record<string, string> }) {
  return (
    <div className="row">
      {Object.entries(of).map(([name, digest]) => (
        <a key={name} href={fileAddress(submission, digest)} download={name}>
          {name}
        </a>
      ))}
    </div>
  );
}
