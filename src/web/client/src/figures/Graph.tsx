import type { JSX } from "preact";
import type { Graph } from "../types";
import { written } from "../words";
import { Drawing, Empty, Line, Node, type Point, RADIUS } from "./shapes";

export function GraphFigure({ graph: { rows, start, length, marked } }: { graph: Graph }): JSX.Element {
  if (length === 0) return <Empty />;
  // A ring would hide a link that goes only one way, or that leads out of the part that is here.
  if (rows.length < length || marked !== null) {
    return (
      <ol class="calls">
        {rows.map((row, at) => (
          <li key={at} class={start + at === marked ? "differs" : ""}>
            {start + at + 1} → {row ? written(row) : "missing"}
          </li>
        ))}
        {rows.length < length && (
          <li>
            <small>of {length} nodes</small>
          </li>
        )}
      </ol>
    );
  }
  const radius = length > 1 ? 18 + 7 * length : 0;
  const middle = radius + RADIUS;
  const point = (at: number): Point => {
    const angle = (2 * Math.PI * at) / length - 0.75 * Math.PI;
    return { x: middle + radius * Math.cos(angle), y: middle + radius * Math.sin(angle) };
  };
  const lines = rows.flatMap((row, from) =>
    (Array.isArray(row) ? row : []).map((to) => (
      <Line key={`${from} ${to}`} from={point(from)} to={point(Number(to) - 1)} />
    )),
  );
  return (
    <Drawing label={`A graph: ${written(rows)}`} width={2 * middle} height={2 * middle}>
      {lines}
      {rows.map((_, at) => (
        <Node key={at} {...point(at)} text={String(at + 1)} isMarked={false} />
      ))}
    </Drawing>
  );
}
