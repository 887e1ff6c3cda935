import type { ReactNode } from "react";
import { Scroller } from "./parts";

type Props = { label: string; columns: (string | false)[]; className?: string; children: ReactNode };

/** `children` are its rows. It scrolls sideways on a phone. */
export function Table({ label, columns, className, children }: Props) {
  return (
    <Scroller label={label} className={className}>
      <table className="list">
        <thead>
          <tr>{columns.map((column) => column && <th key={column}>{column}</th>)}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Scroller>
  );
}
