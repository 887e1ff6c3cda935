import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Link, useLocation, useSearch, useSearchParams } from "wouter";
import { withQuery } from "../addresses";
import { api, body, explain } from "../api/client";
import { Form } from "../ui/Form";
import { Heading } from "../ui/parts";
import { useViewer } from "./viewer";

/** The token is traded for a cookie that scripts cannot read, and is kept nowhere. */
export function SignInForm({ title, then }: { title: string; then?: () => void }) {
  const client = useQueryClient();
  const signIn = useMutation({
    mutationFn: (token: string) => body(api.POST("/api/v1/session", { body: { token } })),
    onSuccess() {
      client.invalidateQueries();
      then?.();
    },
    gcTime: 0,
  });
  return (
    <Form label="Sign in" className="card narrow" send={(field) => signIn.mutate(field("token"))}>
      <h2>{title}</h2>
      <p className="muted">
        Use a token from a project's settings, or the server's <code>LANEWISE_TOKEN</code>. <code>lanewise up</code>{" "}
        keeps its own in the file <code>token</code> of its data folder.
      </p>
      <div className="row">
        <label>
          Token
          <input name="token" type="password" required autoComplete="current-password" />
        </label>
        <button type="submit" className="primary" disabled={signIn.isPending}>
          Sign in
        </button>
      </div>
      {signIn.error && (
        <p role="alert" className="notice failed">
          Not signed in: {explain(signIn.error)}
        </p>
      )}
    </Form>
  );
}

/** `//host` and `/\host` lead elsewhere. */
function ownAddress(given: string): string {
  return /^\/[\w?]/.test(given) ? given : "/";
}

export function SignInPage() {
  const [, navigate] = useLocation();
  const next = ownAddress(useSearchParams()[0].get("next") ?? "/");
  return (
    <>
      <Heading title="Sign in" />
      <SignInForm title="With a token" then={() => navigate(next, { replace: true })} />
    </>
  );
}

export function Account() {
  const client = useQueryClient();
  const viewer = useViewer().data;
  const [[path], search] = [useLocation(), useSearch()];
  const signOut = useMutation({
    mutationFn: () => body(api.DELETE("/api/v1/session")),
    onSuccess: () => client.resetQueries(),
  });
  if (!viewer || path === "/sign-in") return null;
  return viewer.scope ? (
    <p className="row last small">
      <span className="muted">
        {viewer.name} <span className="tag">{viewer.scope}</span>
      </span>
      <button type="button" className="quiet" onClick={() => signOut.mutate()}>
        Sign out
      </button>
      {signOut.error && <span role="alert">Still signed in: {explain(signOut.error)}</span>}
    </p>
  ) : (
    <Link href={withQuery("/sign-in", { next: search ? path + location.search : path })} className="last small">
      Sign in
    </Link>
  );
}
