import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../parts/Icon";
import { Level } from "../parts/Notice";
import { orTell } from "../parts/Toasts";
import { problemLink, useOldScroll } from "../router";
import { call } from "../server/call";
import type { Listed, ProblemMark, TopicTally } from "../types";
import { count } from "../words";

const MARKS: [ProblemMark | null, string][] = [
  ["known", "Known"],
  ["skipped", "Skipped"],
  ["starred", "Starred"],
  [null, "Unmarked"],
];
const STATUS = {
  new: null,
  tried: (
    <span class="unsure">
      <Icon name="tried" label="Tried" />
    </span>
  ),
  solved: (
    <span class="good">
      <Icon name="check" label="Solved" />
    </span>
  ),
  due: (
    <span class="accent">
      <Icon name="again" label="Due for review" />
    </span>
  ),
};

interface Props {
  problems: Listed[];
  topics: TopicTally[];
  onChange: () => void;
}

export function ProblemTable({ problems, topics, onChange }: Props): JSX.Element {
  const ticked = useSignal<string[]>([]);
  useOldScroll();
  if (problems.length === 0) {
    return (
      <p class="empty">
        No problem matches. <a href="/paste">Paste one from the website</a>, or <a href="/">clear the filters</a>.
      </p>
    );
  }
  const ids = problems.map(({ id }) => id);
  const chosen = ticked.value.filter((id) => ids.includes(id));
  const tick = (ids: string[], isOn: boolean): void => {
    ticked.value = [...ticked.value.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])];
  };
  const mark = async (problems: string[], mark: ProblemMark | null): Promise<void> => {
    if (!(await orTell(call("mark", { problems, mark })))) return;
    tick(problems, false);
    onChange();
  };
  const box = (label: string, ids: string[]): JSX.Element => (
    <input
      type="checkbox"
      aria-label={`Select ${label}`}
      checked={ids.every((id) => chosen.includes(id))}
      onChange={(event) => tick(ids, event.currentTarget.checked)}
    />
  );
  return (
    <div class="problems">
      <div class={chosen.length > 0 ? "selection active" : "selection"}>
        {box("all", ids)}
        <span>{chosen.length > 0 ? `Mark ${count(chosen.length, "problem")} as` : count(ids.length, "problem")}</span>
        {chosen.length > 0 &&
          MARKS.map(([id, title]) => (
            <button key={title} type="button" onClick={() => mark(chosen, id)}>
              {title}
            </button>
          ))}
      </div>
      {[...new Set(problems.map(({ topic }) => topic))].map((topic) => (
        <section key={topic}>
          <h3>{topics.find((it) => it.topic === topic)?.title ?? "Your own"}</h3>
          <ul>
            {problems
              .filter((it) => it.topic === topic)
              .map(({ id, title, leetcode, status, difficulty, slower, mark: own }) => (
                <li key={id} class={own ?? ""}>
                  {box(title, [id])}
                  <span class="status">{STATUS[status]}</span>
                  <a href={problemLink(id)}>
                    <span class="number">{leetcode}</span>
                    {title}
                  </a>
                  {slower && <span class="tag">slower</span>}
                  {own && own !== "starred" && <span class="tag">{own}</span>}
                  <Level level={difficulty} />
                  <button
                    type="button"
                    class="quiet star"
                    aria-pressed={own === "starred"}
                    onClick={() => mark([id], own === "starred" ? null : "starred")}
                  >
                    <Icon name="star" label={`Star ${title}`} />
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
