// What the drawings of nodes share.

import type { ComponentChildren, JSX } from "preact";

export interface Point {
  x: number;
  y: number;
}

export const RADIUS = 14;

export const widthOf = (text: string): number => Math.max(2 * RADIUS, 7.5 * text.length + 12);

/** A place that lacks its node has no `text`. */
export function Node({ x, y, text, isMarked }: Point & { text: string | null; isMarked: boolean }): JSX.Element {
  const width = widthOf(text ?? "");
  return (
    <g class={`node ${isMarked ? "differs" : ""} ${text === null ? "absent" : ""}`}>
      <rect x={x - width / 2} y={y - RADIUS} width={width} height={2 * RADIUS} rx={RADIUS} />
      <text x={x} y={y}>
        {text}
      </text>
    </g>
  );
}

export const Line = ({ from, to }: { from: Point; to: Point }): JSX.Element => (
  <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
);

interface Props {
  label: string;
  width: number;
  height: number;
  caption?: string | false;
  children: ComponentChildren;
}

export function Drawing({ label, width, height, caption, children }: Props): JSX.Element {
  return (
    <span class="drawing">
      <svg role="img" aria-label={label} width={width + 4} viewBox={`-2 -2 ${width + 4} ${height + 4}`}>
        {children}
      </svg>
      {caption && <small>{caption}</small>}
    </span>
  );
}

export const Empty = (): JSX.Element => <span class="value faint">empty</span>;
