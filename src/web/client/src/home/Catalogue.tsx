// All problems by topic, with search and filters. Those are in the address.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Markdown } from "../parts/Markdown";
import { Meter, Notes, Outlook } from "../parts/Notice";
import { Select } from "../parts/Select";
import { ANY } from "../problem/NextButton";
import { field, go, problemLink, setFields } from "../router";
import { call, type Given } from "../server/call";
import { useLoad } from "../server/task";
import type { FolderOverview, Listed, Tally } from "../types";
import { capitalised } from "../words";
import { ListChoice } from "./ListChoice";
import { ProblemTable } from "./ProblemTable";
import { drawBlind } from "./Today";

const isWanted = ({ mark }: Listed): boolean => mark !== "known" && mark !== "skipped";

const SHOWN: [string, string, (problem: Listed) => boolean][] = [
  ["new", "New", (it) => it.status === "new" && isWanted(it)],
  ["due", "Due or unsolved", (it) => (it.status === "due" || it.status === "tried") && isWanted(it)],
  ["solved", "Solved", (it) => it.status === "solved" || it.status === "due"],
  ["starred", "Starred", (it) => it.mark === "starred"],
  ["known", "Known", (it) => it.mark === "known"],
  ["skipped", "Skipped", (it) => it.mark === "skipped"],
];

/** Every word is in its title or its tags, or a tag's initials; or it is the start of its number, or its address. */
function matches({ title, id, leetcode, tags }: Listed, query: string): boolean {
  const own = `${title} ${id} ${tags.join(" ")}`.toLowerCase();
  const initials = tags.map((tag) => tag.replace(/(\w)\w*\W*/g, "$1"));
  const words = (query.match(/\/problems\/([^/?]+)/)?.[1] ?? query).toLowerCase().split(/[\s.]+/);
  return words.every(
    (word) => own.includes(word) || initials.includes(word) || String(leetcode ?? "").startsWith(word),
  );
}

interface Props {
  all: Given<"list">;
  overview: FolderOverview;
  onChange: () => void;
}

export function Catalogue({ all, overview, onChange }: Props): JSX.Element {
  const [query, list, topic, level, show] = [
    field("q") ?? "",
    field("list"),
    field("topic"),
    field("level"),
    field("show"),
  ];
  const task = useLoad(async (listening) => (list ? call("list", { ...ANY, list }, listening) : all), [list, all]);
  const listing = list ? task.result.value : all;
  const isShown = SHOWN.find(([id]) => id === show)?.[2] ?? (() => true);
  const found = listing?.problems.filter(
    (it) => (!topic || it.topic === topic) && (!level || it.difficulty === level) && isShown(it) && matches(it, query),
  );
  const levels = new Set(all.problems.flatMap((it) => it.difficulty ?? []));
  const openBest = (event: SubmitEvent): void => {
    event.preventDefault();
    const best =
      found?.find(({ leetcode, title }) =>
        [String(leetcode), title.toLowerCase()].includes(query.trim().toLowerCase()),
      ) ?? found?.[0];
    if (best && query.trim()) go(problemLink(best.id));
  };
  return (
    <div class="catalogue">
      <div>
        <div class="filters">
          <form onSubmit={openBest}>
            <Search query={query} />
          </form>
          <ListChoice overview={overview} value={list} onChoose={(list) => setFields({ list })} isBare />
          <Select
            label="Level"
            isBare
            options={[["", "Any level"], ...[...levels].map((it): [string, string] => [it, capitalised(it)])]}
            value={level}
            onChoose={(level) => setFields({ level })}
          />
          <Select
            label="Status"
            isBare
            options={[["", "Any status"], ...SHOWN.map(([id, title]): [string, string] => [id, title])]}
            value={show}
            onChoose={(show) => setFields({ show })}
          />
          {(list || topic || level) && (
            <button type="button" onClick={() => drawBlind({ list, topic, level })}>
              Draw from these
            </button>
          )}
        </div>
        {list && (
          <>
            <Outlook task={task} />
            <Notes notes={listing?.notes} />
          </>
        )}
        {topic && <AboutTopic key={topic} topic={topic} />}
        {found && listing && <ProblemTable problems={found} topics={listing.topics} onChange={onChange} />}
      </div>
      <nav class="topics" aria-label="Topics">
        {listing && <Topic id={null} title="All topics" tally={listing.tally} />}
        {listing?.topics.map((it) => (
          <Topic key={it.topic} id={it.topic} title={it.title} tally={it} />
        ))}
      </nav>
    </div>
  );
}

function Search({ query }: { query: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (event.key !== "/" || (event.target as Element).closest("input, textarea, dialog")) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
  return (
    <input
      ref={input}
      type="search"
      aria-label="Search"
      placeholder="Search by title, number or tag"
      value={query}
      onInput={(event) => setFields({ q: event.currentTarget.value })}
    />
  );
}

function Topic({
  id,
  title,
  tally: { solved, known, total },
}: {
  id: string | null;
  title: string;
  tally: Tally;
}): JSX.Element {
  return (
    <button type="button" class="row" aria-pressed={field("topic") === id} onClick={() => setFields({ topic: id })}>
      <span>{title}</span>
      <span class="soft" title={`${solved} solved, ${known} known`}>
        {solved + known}/{total}
      </span>
      <Meter share={(solved + known) / total} />
    </button>
  );
}

function AboutTopic({ topic }: { topic: string }): JSX.Element | null {
  const given = useLoad((listening) => call("topic", { topic }, listening), []).result.value?.topic;
  return given?.about ? (
    <details>
      <summary>About {given.title}</summary>
      <Markdown text={given.about} />
    </details>
  ) : null;
}
