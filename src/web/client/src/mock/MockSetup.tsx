import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ListChoice } from "../home/ListChoice";
import { titlesOf } from "../home/Today";
import { Page } from "../parts/Header";
import { Outlook } from "../parts/Notice";
import { Select } from "../parts/Select";
import { ANY } from "../problem/NextButton";
import { field, go, useTitle } from "../router";
import { call } from "../server/call";
import { useLoad, useTask } from "../server/task";
import { pickedLanguage } from "../settings";
import type { Filter, FolderOverview, Language, Listing, MockView } from "../types";
import { ALL_LANGUAGES, capitalised, LANGUAGES } from "../words";

const USUAL_MINUTES = 45;

const mockLink = (id: string): string => `/mock/${encodeURIComponent(id)}`;

/** The address may name the `problem` and the `minutes`, as a plan does. */
export function MockSetup(): JSX.Element {
  useTitle("Mock interview");
  const task = useLoad((listening) => Promise.all([call("overview", {}, listening), call("list", ANY, listening)]), []);
  const given = task.result.value;
  return (
    <Page>
      <h1>A mock interview</h1>
      <p class="soft">
        One problem that you have not seen lately, against the clock. You submit once. Then you give its complexity,
        answer follow-ups, and get a debrief.
      </p>
      {given ? <Choices overview={given[0]} listing={given[1]} /> : <Outlook task={task} />}
    </Page>
  );
}

function Choices({ overview, listing }: { overview: FolderOverview; listing: Listing }): JSX.Element {
  const [filter, language, begin] = [
    useSignal(ANY),
    useSignal(pickedLanguage.value ?? overview.language),
    useTask<MockView>(),
  ];
  const narrow = (part: Partial<Filter>): void => {
    filter.value = { ...filter.value, ...part };
  };
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const minutes = Number(new FormData(event.currentTarget as HTMLFormElement).get("minutes"));
    const problem = Object.values(filter.value).some(Boolean) ? null : field("problem");
    const begun = await begin.start((listening) =>
      call("begin_mock", { kind: "new", problem, filter: filter.value, language: language.value, minutes }, listening),
    );
    if (begun) go(mockLink(begun.problem));
  };
  const levels = [...new Set(listing.problems.flatMap((it) => it.difficulty ?? []))];
  return (
    <>
      <form class="card fields" onSubmit={submit}>
        <ListChoice overview={overview} value={filter.value.list} onChoose={(list) => narrow({ list })} />
        <Select
          label="Topic"
          options={[["", "Any"], ...listing.topics.map((it): [string, string] => [it.topic, it.title])]}
          value={filter.value.topic}
          onChoose={(topic) => narrow({ topic })}
        />
        <Select
          label="Level"
          options={[["", "Any"], ...levels.map((it): [string, string] => [it, capitalised(it)])]}
          value={filter.value.level}
          onChoose={(level) => narrow({ level })}
        />
        <Select
          label="Language"
          options={ALL_LANGUAGES.map((it): [Language, string] => [it, LANGUAGES[it].title])}
          value={language.value ?? "python"}
          onChoose={(it) => (language.value = it)}
        />
        <label class="field">
          <span>Minutes</span>
          <input
            type="number"
            name="minutes"
            required
            min={1}
            max={240}
            defaultValue={field("minutes") ?? USUAL_MINUTES}
          />
        </label>
        <button type="submit" class="primary">
          Start the clock
        </button>
      </form>
      <Outlook task={begin} doing="Getting ready" />
      {overview.paused_mocks.map((id) => (
        <p key={id}>
          A mock of {titlesOf(listing.problems)(id)} is paused. <a href={mockLink(id)}>Resume it</a>
        </p>
      ))}
    </>
  );
}
