import type { JSX } from "preact";

const PATHS = {
  check: "M3 8.5l3.2 3.2L13 4.5",
  cross: "M4 4l8 8M12 4l-8 8",
  play: "M5 3l8 5-8 5z",
  send: "M8 13V3.5M4 7.5l4-4 4 4",
  star: "M8 2l1.8 3.8 4.2.6-3 2.9.7 4.2L8 11.5l-3.7 2 .7-4.2-3-2.9 4.2-.6z",
  plus: "M8 3v10M3 8h10",
  next: "M3 8h10M9 4l4 4-4 4",
  again: "M3 8a5 5 0 1 0 1.6-3.7M3 2.5v3h3",
  half: "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zv11M8 5h4M8 8h5M8 11h4",
  keys: "M1.5 4h13v8h-13zM4 6.5h.01M6.7 6.5h.01M9.3 6.5h.01M12 6.5h.01M5 9.5h6",
  tried: "M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z",
  wide: "M9.5 2.5h4v4M6.5 13.5h-4v-4M13.5 2.5L9 7M2.5 13.5L7 9",
};

/** Without a `label`, it is only an ornament. */
export function Icon({ name, label }: { name: keyof typeof PATHS; label?: string }): JSX.Element {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 16 16" role="img" aria-hidden={!label} aria-label={label}>
      {label && <title>{label}</title>}
      <path d={PATHS[name]} />
    </svg>
  );
}
