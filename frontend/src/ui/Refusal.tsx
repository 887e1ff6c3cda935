import { needsToken } from "../api/client";
import { explain } from "./Loaded";
import { TokenForm } from "./TokenForm";

/** Why a change did not go through. If it lacked the token, that is asked for and the change is tried again. */
export function Refusal({ error, purpose, retry }: { error: Error | null; purpose: string; retry: () => void }) {
  if (needsToken(error)) return <TokenForm purpose={purpose} onGiven={retry} />;
  return (
    error && (
      <p role="alert" className="notice failed">
        {explain(error)}
      </p>
    )
  );
}
