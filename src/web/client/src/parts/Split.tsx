// Two panes, with a divider that can be dragged or moved with the arrow keys.

import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

const NARROW = matchMedia("(max-width: 860px)");
const [LEAST, MOST, STEP] = [10, 90, 5];

export const isNarrow = signal(NARROW.matches);
NARROW.addEventListener("change", () => (isNarrow.value = NARROW.matches));

interface Props {
  label: string;
  /** The first pane's, in percent. */
  share: Signal<number>;
  isStacked: boolean;
  children: [ComponentChildren, ComponentChildren];
}

export function Split({ label, share, isStacked, children: [first, second] }: Props): JSX.Element {
  const set = (percent: number): void => {
    share.value = Math.round(10 * Math.min(MOST, Math.max(LEAST, percent))) / 10;
  };
  const drag = (event: PointerEvent): void => {
    const divider = event.currentTarget as HTMLElement;
    const box = divider.parentElement?.getBoundingClientRect();
    if (!box || !divider.hasPointerCapture(event.pointerId)) return;
    set(100 * (isStacked ? (event.clientY - box.top) / box.height : (event.clientX - box.left) / box.width));
  };
  const press = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP, Home: -100, End: 100 }[
      event.key
    ];
    if (step === undefined) return;
    event.preventDefault();
    set(share.value + step);
  };
  const grab = (event: PointerEvent): void => {
    event.preventDefault();
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  };
  return (
    <div class={isStacked ? "split stacked" : "split"} style={{ "--share": `${share.value}%` }}>
      {first}
      <hr
        tabIndex={0}
        aria-label={label}
        aria-orientation={isStacked ? "horizontal" : "vertical"}
        aria-valuenow={share.value}
        onPointerDown={grab}
        onPointerMove={drag}
        onKeyDown={press}
      />
      {second}
    </div>
  );
}
