import type { FormEvent, ReactNode } from "react";

/** A field's value by its name, without the space around it. A box that is not ticked gives "". */
export type Field = (name: string) => string;

type Props = { label: string; className?: string; send: (field: Field) => void; children: ReactNode };

/** Not React's `action`, which would empty the fields even when the server refuses them. */
export function Form({ label, className = "", send, children }: Props) {
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    send((name) => String(form.get(name) ?? "").trim());
  }
  return (
    <form aria-label={label} onSubmit={submit} className={`stack ${className}`}>
      {children}
    </form>
  );
}

export const listOf = (text: string) => text.match(/[^\s,]+/g) ?? [];
