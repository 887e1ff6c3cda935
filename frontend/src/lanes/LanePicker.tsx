import { useState } from "react";

type Props = { index: number; last: number; page: number; go: (index: number) => void };

export function LanePicker({ index, last, page, go }: Props) {
  // While the field is empty or out of range, it holds what was typed.
  const [typed, setTyped] = useState<string>();
  return (
    <div className="inline">
      <label className="inline">
        Lane
        <input
          type="number"
          min={0}
          max={last}
          value={typed ?? index}
          onBlur={() => setTyped(undefined)}
          onChange={({ target }) => {
            const valid = target.value !== "" && target.validity.valid;
            setTyped(valid ? undefined : target.value);
            if (valid) go(target.valueAsNumber);
          }}
        />
        of 0–{last}
      </label>
      {last >= page && (
        <>
          <button type="button" aria-label="Earlier lanes" onClick={() => go(Math.max(index - page, 0))}>
            ‹
          </button>
          <button type="button" aria-label="Later lanes" onClick={() => go(Math.min(index + page, last))}>
            ›
          </button>
        </>
      )}
    </div>
  );
}
