import { useEffect, useEffectEvent, useRef, useSyncExternalStore } from "react";
import type { Submission } from "./types";

const THROTTLE_MS = 300;

function subscribe(changed: () => void) {
  document.addEventListener("visibilitychange", changed);
  return () => document.removeEventListener("visibilitychange", changed);
}

/**
 * Calls `changed` with each submission that the stream at `address` tells of, and with nothing when the stream breaks.
 * A hidden tab holds none open: a browser allows only six connections to a server.
 */
export function useEvents(address: string | false, changed: (submission?: Submission) => void): void {
  const hidden = useSyncExternalStore(subscribe, () => document.hidden);
  const tell = useEffectEvent(changed);
  useEffect(() => {
    if (!address || hidden) return;
    const stream = new EventSource(address);
    stream.addEventListener("submission", ({ data }) => tell(JSON.parse(data)));
    stream.addEventListener("error", () => tell());
    return () => stream.close();
  }, [address, hidden]);
}

/** A burst of calls, such as a stream's first events, runs `act` once, after the last that it answers. */
export function useThrottled(act: () => void): () => void {
  const timer = useRef<number>(undefined);
  return () => {
    timer.current ??= window.setTimeout(() => {
      timer.current = undefined;
      act();
    }, THROTTLE_MS);
  };
}
