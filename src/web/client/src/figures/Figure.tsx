// A value as a drawing, with what differs marked.

import type { JSX } from "preact";
import type { CallList, Figure as Data, Grid, Picture, Value } from "../types";
import { count, written } from "../words";
import { ChainFigure } from "./Chain";
import { GraphFigure } from "./Graph";
import { TreeFigure } from "./Tree";

/** It shows more than its text would. */
export function isDrawn(figure: Data): boolean {
  if ("tree" in figure) return figure.tree.top !== null;
  if ("chain" in figure) return figure.chain.length > 0;
  return "graph" in figure ? figure.graph.length > 0 : "grid" in figure;
}

/** In a text, what differs from `other` is marked. */
export function Figure({ figure, other }: { figure: Data; other?: Data | null }): JSX.Element {
  if ("tree" in figure) return <TreeFigure tree={figure.tree} />;
  if ("chain" in figure) return <ChainFigure chain={figure.chain} />;
  if ("graph" in figure) return <GraphFigure graph={figure.graph} />;
  if ("grid" in figure)
    return isBoards(figure.grid) ? <Boards grid={figure.grid} /> : <GridFigure grid={figure.grid} />;
  if ("calls" in figure) return <CallsFigure calls={figure.calls} />;
  return <Text text={figure.text} other={other && "text" in other ? other.text : figure.text} />;
}

const pieces = (text: string): string[] => text.match(/-?[\w.]+|./gs) ?? [];

function Text({ text, other }: { text: string; other: string }): JSX.Element {
  const [own, others] = [pieces(text), pieces(other)];
  let [start, fromEnd] = [0, 0];
  while (start < own.length && own[start] === others[start]) start++;
  while (fromEnd < Math.min(own.length, others.length) - start && own.at(-1 - fromEnd) === others.at(-1 - fromEnd))
    fromEnd++;
  const end = own.length - fromEnd;
  return (
    <span class="value">
      {own.slice(0, start).join("")}
      {end > start && <mark>{own.slice(start, end).join("")}</mark>}
      {own.slice(end).join("")}
    </span>
  );
}

const cellText = (value: Value): string => (typeof value === "string" && value.trim() ? value : written(value));

function GridFigure({ grid: { cells, start, size } }: { grid: Grid }): JSX.Element {
  const isCut = cells.length < size[0] || (cells[0]?.length ?? 0) < size[1];
  return (
    <table class="grid">
      {isCut && (
        <caption>
          from [{start[0]}][{start[1]}] of {size[0]}×{size[1]}
        </caption>
      )}
      <tbody>
        {cells.map((row, at) => (
          <tr key={at}>
            {row.map(([value, isMarked], at) => (
              <td key={at} class={isMarked ? "differs" : ["0", ".", 0].includes(value as string) ? "faint" : ""}>
                {cellText(value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each row is then a board of N-Queens, and each cell one of its rows. */
const isBoards = ({ cells, size }: Grid): boolean =>
  size[1] > 1 &&
  cells.flat().every(([text]) => typeof text === "string" && text.length === size[1] && /^[.Q]+$/.test(text));

function Boards({ grid }: { grid: Grid }): JSX.Element {
  const picture = (board: [Value, boolean][]): Picture => ({
    rows: board.map(([row]) => [...String(row)].map((plain) => ({ plain }))),
    caption: null,
  });
  return (
    <div class="samples">
      {grid.cells.map((board, at) => (
        <PictureFigure key={at} picture={picture(board)} />
      ))}
    </div>
  );
}

export function PictureFigure({ picture }: { picture: Picture }): JSX.Element {
  const cell = (cell: Picture["rows"][0][0], at: number): JSX.Element => {
    if ("plain" in cell)
      return (
        <td key={at} class={/\w/.test(cell.plain) ? "" : "faint"}>
          {cell.plain}
        </td>
      );
    return "culprit" in cell ? (
      <td key={at} class="differs">
        {cell.culprit}
      </td>
    ) : (
      <td key={at} class="between">
        {cell.line}
      </td>
    );
  };
  return (
    <div class="picture">
      <table class="grid">
        <tbody>
          {picture.rows.map((row, at) => (
            <tr key={at}>{row.map(cell)}</tr>
          ))}
        </tbody>
      </table>
      {picture.caption && <small>{picture.caption}</small>}
    </div>
  );
}

function CallsFigure({ calls: { shown, left_out } }: { calls: CallList }): JSX.Element {
  return (
    <ol class="calls">
      {shown.map(({ call, result, expected }, at) => (
        <li key={at} class={expected === null ? "" : "differs"}>
          {call}
          {result !== null && ` → ${result}`}
          {expected !== null && `, expected ${expected}`}
          {at === 0 && left_out > 0 && <small>… {count(left_out, "more call")}</small>}
        </li>
      ))}
    </ol>
  );
}
