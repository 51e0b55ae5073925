import type { ComponentChildren, JSX } from "preact";
import { Listing } from "../editor/Listing";
import { Figure, isDrawn } from "../figures/Figure";
import { Icon } from "../parts/Icon";
import { Markdown } from "../parts/Markdown";
import { Level, Words } from "../parts/Notice";
import { Inputs } from "../results/Case";
import type { DrawnExample } from "../types";
import type { Sitting } from "./sitting";

/** What comes along when a statement is copied from its title on. */
const WEBSITES_HEADING =
  /^(?:(?:\d+\. .*|Solved|Attempted|Easy|Medium|Hard|Topics|premium lock icon|Companies|Hint|) *\n)+/;

const bare = (input: string): string => input.replace(/[\s,]/g, "");

/** The labelled parts of an example: its input, its output, and its reason. */
function fieldsOf(example: string): [string, string][] {
  const parts = example.split(/^(Input|Output|Reason): */m).slice(1);
  return parts.flatMap((label, at): [string, string][] => (at % 2 ? [] : [[label, parts[at + 1]?.trim() ?? ""]]));
}

function Example({ text, drawn }: { text: string; drawn: DrawnExample[] }): JSX.Element {
  // What follows an empty line is a drawing in text.
  const [labelled = "", ...sketch] = text.trimEnd().split("\n\n");
  const fields = fieldsOf(labelled);
  const own = drawn.find(({ input }) => bare(input) === bare(fields[0]?.[1] ?? ""));
  const [figures, answer] = [
    own?.figures.filter(([, figure]) => isDrawn(figure)) ?? [],
    own?.answer && isDrawn(own.answer) ? own.answer : null,
  ];
  const hasDrawing = figures.length > 0 || answer;
  return (
    <div class="example">
      {hasDrawing && (
        <div class="drawings">
          <Inputs figures={figures.length > 1 ? figures : figures.map(([, figure]) => ["", figure])} />
          {answer && (
            <>
              {figures.length > 0 && <Icon name="next" label="gives" />}
              <Figure figure={answer} />
            </>
          )}
        </div>
      )}
      <dl class="pairs">
        {fields.map(([label, text]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class={label === "Reason" ? "" : "value"}>{text.replace(/\n {8}/g, "\n")}</dd>
          </div>
        ))}
      </dl>
      {sketch.length > 0 && !hasDrawing && <pre>{sketch.join("\n\n")}</pre>}
    </div>
  );
}

export function Statement({ text, examples }: { text: string; examples: DrawnExample[] }): JSX.Element {
  const drawBlock = (block: string): ComponentChildren => {
    // A pasted statement is one block, as it was typed.
    if (text.startsWith("````")) return <div class="pasted">{block.replace(WEBSITES_HEADING, "")}</div>;
    if (!block.startsWith("Input:")) return null;
    return block.split(/^(?=Input:)/m).map((example) => <Example key={example} text={example} drawn={examples} />);
  };
  return <Markdown text={text} drawBlock={drawBlock} />;
}

export function ProblemTab({ sitting: { opened, language } }: { sitting: Sitting }): JSX.Element {
  const { title, leetcode, difficulty, statement, tags, pattern, edge_cases, ready } = opened.problem;
  const kinds = [...tags, ...(pattern && !tags.includes(pattern) ? [pattern] : [])];
  return (
    <>
      <h2>
        {leetcode && <span class="soft">{leetcode}. </span>}
        {title} <Level level={difficulty} />
      </h2>
      <Statement text={statement} examples={opened.examples} />
      {ready.length > 0 && (
        <details>
          <summary>Classes that are ready</summary>
          <Listing text={ready.join("\n")} language={language} />
        </details>
      )}
      {edge_cases.length > 0 && (
        <details>
          <summary>Edge cases to test</summary>
          <ul>
            {edge_cases.map((it) => (
              <li key={it}>
                <Words text={it} />
              </li>
            ))}
          </ul>
        </details>
      )}
      {kinds.length > 0 && (
        <details>
          <summary>Topics</summary>
          <p>{kinds.join(" · ")}</p>
        </details>
      )}
    </>
  );
}
