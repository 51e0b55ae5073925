import type { JSX } from "preact";
import type { Branch, Tree } from "../types";
import { count } from "../words";
import { Drawing, Empty, Line, Node, type Point, RADIUS, widthOf } from "./shapes";

const LEVEL = 42;

interface Placed extends Point {
  branch: Branch;
  children: Placed[];
}

/** Each node has a column of its own, in order from the left, so that none can overlap. */
function place(branch: Branch, depth: number, all: Placed[]): Placed {
  const [left, right] = branch.children;
  const children = left ? [place(left, depth + 1, all)] : [];
  const [before, half] = [all.at(-1), (it: Branch): number => widthOf(String(it.value ?? "")) / 2];
  const x = before ? before.x + 0.8 * (half(before.branch) + half(branch)) : half(branch);
  const placed = { x, y: RADIUS + depth * LEVEL, branch, children };
  all.push(placed);
  if (right) children.push(place(right, depth + 1, all));
  return placed;
}

export function TreeFigure({ tree: { top, size, under } }: { tree: Tree }): JSX.Element {
  if (!top) return <Empty />;
  const all: Placed[] = [];
  place(top, 0, all);
  const width = Math.max(...all.map(({ x, branch }) => x + widthOf(String(branch.value ?? "")) / 2));
  const isCut = all.filter(({ branch }) => branch.value !== null).length < size;
  const caption = isCut && `${count(size, "node")}${under ? `, from ${under}` : ""}`;
  return (
    <Drawing
      label={`A tree of ${count(size, "node")}`}
      width={width}
      height={Math.max(...all.map(({ y }) => y)) + RADIUS}
      caption={caption}
    >
      {all.flatMap((from) => from.children.map((to) => <Line key={to.x} from={from} to={to} />))}
      {all.map(({ x, y, branch }) => (
        <Node key={x} x={x} y={y} text={branch.value?.toString() ?? null} isMarked={branch.is_marked} />
      ))}
    </Drawing>
  );
}
