import { createContext, use } from "react";
import { useSearchParams } from "wouter";

export type Filter = { kernel: string; status: string };

/** The part of an address that names what is shown. The front page gives one, since it moves on with each push. */
export const Pin = createContext<Record<string, string | number | null | undefined>>({});

/** A filter is kept in the address together with the pin, so that a copied link shows what its sender saw. */
export function useFilter(): [Filter, (changes: Partial<Filter>) => void] {
  const pin = use(Pin);
  const [query, setQuery] = useSearchParams();
  const filter = { kernel: query.get("kernel") ?? "", status: query.get("status") ?? "" };
  function change(changes: Partial<Filter>) {
    const next = Object.entries({ ...pin, ...Object.fromEntries(query), ...changes });
    setQuery(
      next.flatMap(([key, value]): [string, string][] => (value ? [[key, String(value)]] : [])),
      { replace: true },
    );
  }
  return [filter, change];
}
