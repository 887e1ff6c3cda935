import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";

export function Tab({ href, current, children }: { href: string; current?: boolean; children: ReactNode }) {
  const [path] = useLocation();
  return (
    <Link href={href} aria-current={current || path === decodeURI(href) ? "page" : undefined}>
      {children}
    </Link>
  );
}
