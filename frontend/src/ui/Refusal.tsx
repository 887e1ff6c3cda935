import type { UseMutationResult } from "@tanstack/react-query";
import { SignInForm } from "../access/SignIn";
import { ApiError, explain, needsToken } from "../api/client";
import { Prose } from "./parts";

/** Why a change did not go through. If it lacked the right, a token is asked for and the change is tried again. */
export function Refusal<Given>({
  of,
}: {
  of: Pick<UseMutationResult<unknown, Error, Given>, "error" | "variables"> & { mutate: (given: Given) => void };
}) {
  const { error } = of;
  const retry = () => of.mutate(of.variables as Given);
  if (!error) return null;
  if (needsToken(error)) return <SignInForm title="Sign in to do this" then={retry} />;
  return (
    <>
      <p role="alert" className="notice failed">
        <Prose text={explain(error)} />
      </p>
      {error instanceof ApiError && error.status === 403 && <SignInForm title="Use another token" then={retry} />}
    </>
  );
}
