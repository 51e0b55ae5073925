// One case: its input, the two answers, and what was printed.

import type { ComponentChildren, JSX } from "preact";
import { Figure, isDrawn, PictureFigure } from "../figures/Figure";
import type { CaseResult, Figure as Drawing, Group } from "../types";
import { count, written } from "../words";

interface Props {
  result: CaseResult;
  /** As a run gives them, also where they agree. */
  expected?: Drawing | null;
  answer?: Drawing | null;
  printsFirst?: boolean;
}

function Part({
  title,
  isWide,
  children,
}: {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={isWide ? "part wide" : "part"}>
      <h4>{title}</h4>
      <div>{children}</div>
    </div>
  );
}

export function Inputs({ figures }: { figures: [string, Drawing][] }): JSX.Element {
  return (
    <>
      {figures.map(([name, figure]) => (
        <div key={name} class={isDrawn(figure) ? "argument drawn" : "argument"}>
          {name && <span class="name">{name} = </span>}
          <Figure figure={figure} />
        </div>
      ))}
    </>
  );
}

function answers({ result, expected, answer }: Props): [Drawing | null, Drawing | null] {
  const { detail } = result;
  if (detail && "figures" in detail) return detail.figures.figures;
  // Nodes that are wrong in their links would be drawn as something that they are not.
  const isTangled = result.verdict === "wrong-answer" && !detail && answer && isDrawn(answer);
  if (expected || answer) return [expected ?? null, isTangled ? null : (answer ?? null)];
  if (detail && "lines" in detail) {
    const text = (lines: string[]): Drawing => ({ text: [...(detail.lines.cut ? ["…"] : []), ...lines].join("\n") });
    return [text(detail.lines.expected), text(detail.lines.actual)];
  }
  const short = (value: CaseResult["expected"]): Drawing | null => {
    const text = value === undefined ? "" : written(value);
    return text && text.length <= 400 ? { text } : null;
  };
  return [
    short(result.expected),
    result.verdict === "wrong-answer" || result.verdict === "not-judged" ? short(result.actual) : null,
  ];
}

function Items({ group, noun }: { group: Group; noun: string }): JSX.Element {
  return (
    <Part title={`${count(group.count, noun)} ${group.label}`}>
      <div class="samples">
        {group.samples.map(({ text, picture }, at) =>
          picture ? (
            <PictureFigure key={at} picture={picture} />
          ) : (
            <span key={at} class="value">
              {text}
            </span>
          ),
        )}
      </div>
    </Part>
  );
}

function Prints({ stdout, stderr }: Pick<CaseResult, "stdout" | "stderr">): JSX.Element {
  const streams = Object.entries({ Printed: stdout, "Printed to stderr": stderr.trim() && stderr });
  return (
    <>
      {streams.map(
        ([title, text]) =>
          text && (
            <Part key={title} title={title} isWide>
              <pre>{text}</pre>
            </Part>
          ),
      )}
    </>
  );
}

export function Case(props: Props): JSX.Element {
  const {
    input,
    figures = [],
    detail,
    verdict,
    stdout,
    stderr,
    encoded,
    expected: expectedValue,
    actual,
  } = props.result;
  const [[expected, answer], { printsFirst }] = [answers(props), props];
  const calls = detail && "calls" in detail ? { calls: detail.calls } : answer && "calls" in answer ? answer : null;
  const items = detail && "items" in detail ? detail.items : null;
  // Where the order is free, the places in which two texts differ mean nothing.
  const marks = verdict === "wrong-answer" && !items;
  const isOneOfMany = verdict === "not-judged" || (detail && "figures" in detail && detail.figures.is_one_of_many);
  const asText = (figure: Drawing, value: CaseResult["actual"]): JSX.Element | false =>
    "tree" in figure && Array.isArray(value) && value.length < 100 && <small class="value">{written(value)}</small>;
  const prints = <Prints stdout={stdout} stderr={stderr} />;
  return (
    <div class="case">
      {printsFirst && prints}
      {calls ? (
        <Part title="Calls" isWide>
          <Figure figure={calls} />
        </Part>
      ) : (
        <>
          {input && (
            <Part title="Input" isWide={!figures.some(([, figure]) => isDrawn(figure))}>
              {figures.length > 0 ? <Inputs figures={figures} /> : <span class="value">{input}</span>}
              {figures.some(([, figure]) => "tree" in figure) && <small class="value">{input}</small>}
            </Part>
          )}
          <div class="case answers">
            {answer && (
              <Part title="Yours">
                <Figure figure={answer} other={marks ? expected : null} />
                {asText(answer, actual)}
              </Part>
            )}
            {expected && (
              <Part title={isOneOfMany ? "One right answer" : "Expected"}>
                <Figure figure={expected} other={marks ? answer : null} />
                {asText(expected, expectedValue)}
              </Part>
            )}
          </div>
        </>
      )}
      {items?.groups
        .filter((group) => group.count > 0)
        .map((group) => (
          <Items key={group.label} group={group} noun={items.noun} />
        ))}
      {encoded && (
        <Part title="Encoded as" isWide>
          <span class="value">{encoded}</span>
        </Part>
      )}
      {!printsFirst && prints}
    </div>
  );
}
