import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";

export function Tab({ href, children }: { href: string; children: ReactNode }) {
  const [path] = useLocation();
  return (
    <Link href={href} aria-current={path === decodeURI(href) ? "page" : undefined}>
      {children}
    </Link>
  );
}
