import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "wouter";

/** Names the page, and takes the focus when a link that held it has just left the page. */
export function Heading({ title, children }: { title: string; children?: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body && history.state?.followed) {
      heading.current?.focus({ preventScroll: true });
    }
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      <title>{`${title} · Lanewise`}</title>
      {children ?? title}
    </h1>
  );
}

export function Missing({ what }: { what: string }) {
  return (
    <div className="card narrow stack">
      <Heading title="Not found" />
      <p>There is no {what}.</p>
      <Link href="/">Go to the latest submission</Link>
    </div>
  );
}

/** Those with no value are left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }) {
  const given = Object.entries(of).filter(([, value]) => value || value === 0);
  return (
    given.length > 0 && (
      <dl className="facts">
        {given.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    )
  );
}

/** A message, with what it quotes in backticks set as code. All of it stays text. */
export function Prose({ text }: { text: string }) {
  // biome-ignore lint/suspicious/noArrayIndexKey: the pieces never change order.
  return text.split(/`([^`\n]+)`/).map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece));
}

export function Lines({ of }: { of: string[] }) {
  return (
    <ul className="plain">
      {[...new Set(of)].map((line) => (
        <li key={line}>
          <Prose text={line} />
        </li>
      ))}
    </ul>
  );
}

/** Its content is neither drawn nor fetched until it is opened. */
export function Fold({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}

export function Scroller({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus so that the arrow keys can scroll it.
    <section tabIndex={0} aria-label={label} className={`scroller ${className ?? ""}`}>
      {children}
    </section>
  );
}
