// The keys that work wherever the cursor is. Run and Submit have the website's.

import { useEffect, useRef } from "preact/hooks";

export const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

export const KEYS = { run: "'", submit: "Enter", cancel: ".", save: "s" };

export const keysOf = (action: keyof typeof KEYS): string => `${MOD}+${KEYS[action].replace("s", "S")}`;

export function useKeys(actions: Record<keyof typeof KEYS, () => unknown>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
      // On some layouts the apostrophe is a dead key.
      const key = event.key === "Dead" && event.code === "Quote" ? "'" : event.key;
      const action = (Object.keys(KEYS) as (keyof typeof KEYS)[]).find((action) => KEYS[action] === key);
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) latest.current[action]();
    };
    addEventListener("keydown", press, { capture: true });
    return () => removeEventListener("keydown", press, { capture: true });
  }, []);
}
