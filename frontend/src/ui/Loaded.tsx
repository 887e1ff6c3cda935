import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { SignInForm } from "../access/SignIn";
import { explain, needsToken } from "../api/client";

type Props<T> = { query: UseQueryResult<T>; what: string; children: (data: T) => ReactNode };

/** Data that has arrived stays in view when a later fetch fails, under a warning. */
export function Loaded<T>({ query, what, children }: Props<T>) {
  if (needsToken(query.error)) return <SignInForm title={`Sign in to see ${what}`} />;
  return (
    <>
      {query.error && (
        <div role="alert" className="notice failed">
          <strong>{query.data === undefined ? `Could not load ${what}.` : "This may be out of date."}</strong>{" "}
          {explain(query.error)}{" "}
          <button type="button" onClick={() => query.refetch()}>
            Try again
          </button>
        </div>
      )}
      {query.isPending && (
        <p role="status" className="muted">
          Loading {what}…
        </p>
      )}
      {query.data !== undefined && children(query.data)}
    </>
  );
}
