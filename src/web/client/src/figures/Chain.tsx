import type { JSX } from "preact";
import type { Chain } from "../types";
import { count } from "../words";
import { Drawing, Empty, Node, RADIUS, widthOf } from "./shapes";

const [GAP, ARC] = [20, 26];

/** Under the list, from one node to another. */
function Arc({ from, to, isDashed }: { from: number; to: number; isDashed: boolean }): JSX.Element {
  const [top, spread] = [2 * RADIUS, from === to ? 14 : 0];
  const depth = top + Math.min(ARC * 1.3, 16 + Math.abs(from - to) / 8);
  return (
    <>
      <path
        class={isDashed ? "dashed" : ""}
        d={`M${from + 4} ${top}C${from + 4 + spread} ${depth} ${to - 4 - spread} ${depth} ${to - 4} ${top}`}
      />
      <path d={`M${to - 8} ${top + 6}l4-6 4 6`} />
    </>
  );
}

export function ChainFigure({ chain }: { chain: Chain }): JSX.Element {
  const { start, values, length, cycle, marked, random } = chain;
  const texts: (string | null)[] = values.map(String);
  if (marked === length && !cycle) texts.push(null);
  if (texts.length === 0) return <Empty />;
  let width = -GAP;
  const places = texts.map((text) => {
    width += GAP + widthOf(text ?? "");
    return { text, x: width - widthOf(text ?? "") / 2, end: width };
  });
  const links = cycle ? [[values.length - 1, cycle[0]]] : random.map((to, from) => [from, to]);
  const arcs = links.flatMap(([from, to]) => {
    const [one, other] = [places[from ?? -1], places[(to ?? -1) - start]];
    return one && other ? [<Arc key={from} from={one.x} to={other.x} isDashed={!cycle} />] : [];
  });
  const caption = values.length < length && `from index ${start} of ${count(length, "node")}`;
  return (
    <Drawing
      label={`A list: ${values.join(", ")}`}
      width={width}
      height={2 * RADIUS + (arcs.length ? ARC : 0)}
      caption={caption}
    >
      {places.slice(0, -1).map(({ end }) => (
        <path key={end} d={`M${end} ${RADIUS}h${GAP - 2}m-5-4l5 4-5 4`} />
      ))}
      {arcs}
      {places.map(({ x, text }, at) => (
        <Node key={x} x={x} y={RADIUS} text={text} isMarked={start + at === marked} />
      ))}
    </Drawing>
  );
}
