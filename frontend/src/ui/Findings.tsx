import type { Finding } from "../api/types";

export function Findings({ of }: { of: Finding[] }) {
  return (
    <ul className="plain findings">
      {of.map(({ message, file, line, location, instruction, secret }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: findings may be equal, and never change order.
        <li key={index}>
          <div className="row">
            {file && <code>{line ? `${file}:${line}` : file}</code>}
            {location && <code>{location}</code>}
            {instruction && <code className="strong">{instruction}</code>}
          </div>
          <span className="verbatim">{message}</span>
          {secret && (
            <span className="muted">
              {" "}
              (secret: <code>{secret}</code>)
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
