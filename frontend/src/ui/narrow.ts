import { useSyncExternalStore } from "react";

const NARROW = "(width < 64rem)";

function subscribe(changed: () => void) {
  const media = matchMedia(NARROW);
  media.addEventListener("change", changed);
  return () => media.removeEventListener("change", changed);
}

/** For drawings, which style sheets cannot lay out again. */
export const useNarrow = () => useSyncExternalStore(subscribe, () => matchMedia(NARROW).matches);
