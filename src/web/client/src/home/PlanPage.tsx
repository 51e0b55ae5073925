import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Page } from "../parts/Header";
import { Notes, Outlook } from "../parts/Notice";
import { ANY } from "../problem/NextButton";
import { problemLink, useTitle } from "../router";
import { call, type Given, type Listening, Refusal } from "../server/call";
import { useLoad, useTask } from "../server/task";
import type { FolderOverview, Listing, Plan } from "../types";
import { count, dateIn, day } from "../words";
import { ListChoice } from "./ListChoice";
import { titlesOf, Work } from "./Today";

/** Null if there is none, or its day is past. */
export async function storedPlan(listening: Listening): Promise<Plan | null> {
  try {
    return (await call("plan", { until: null, list: null, minutes_a_day: null }, listening)).plan;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function PlanPage(): JSX.Element {
  useTitle("Plan");
  const task = useLoad(
    (listening) => Promise.all([call("overview", {}, listening), call("list", ANY, listening), storedPlan(listening)]),
    [],
  );
  const given = task.result.value;
  return (
    <Page>
      <h1>Your plan</h1>
      {given ? <Planning overview={given[0]} listing={given[1]} stored={given[2]} /> : <Outlook task={task} />}
    </Page>
  );
}

function Planning({
  overview,
  listing,
  stored,
}: {
  overview: FolderOverview;
  listing: Listing;
  stored: Plan | null;
}): JSX.Element {
  const [plan, list, change] = [useSignal(stored), useSignal(stored?.list ?? null), useTask<Given<"plan">>()];
  const apply = async (work: (listening: Listening) => Promise<Given<"plan">>): Promise<void> => {
    const changed = await change.start(work);
    if (changed) plan.value = changed.plan;
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    // The plan has its own copy of a file that has gone.
    const isGone =
      list.value === plan.value?.list && plan.value?.listed && !overview.list_files.includes(list.value ?? "");
    const request = {
      until: String(form.get("until")),
      minutes_a_day: Number(form.get("minutes")),
      list: isGone ? null : (list.value ?? "all"),
    };
    void apply((listening) => call("plan", request, listening));
  };
  return (
    <>
      <form class="card fields" onSubmit={submit}>
        <label class="field">
          <span>Last day of practice</span>
          <input
            type="date"
            name="until"
            required
            min={dateIn(0)}
            max={dateIn(366)}
            defaultValue={stored?.until ?? dateIn(20)}
          />
        </label>
        <label class="field">
          <span>Minutes a day</span>
          <input type="number" name="minutes" required min={10} max={1440} defaultValue={stored?.minutes_a_day ?? 90} />
        </label>
        <ListChoice overview={overview} value={list.value} onChoose={(name) => (list.value = name)} />
        <button type="submit" class="primary">
          {plan.value ? "Change the plan" : "Make the plan"}
        </button>
        {plan.value && (
          <button type="button" class="quiet" onClick={() => apply((listening) => call("clear_plan", {}, listening))}>
            Forget it
          </button>
        )}
      </form>
      <Outlook task={change} />
      <Notes notes={change.result.value?.notes} />
      {plan.value ? (
        <Days plan={plan.value} listing={listing} />
      ) : (
        <p class="empty">
          Each pattern's central problems come first, and the last days are for mocks and reviews. If you have solved
          some elsewhere, mark them as known <a href="/">in the list</a>.
        </p>
      )}
    </>
  );
}

function Days({ plan, listing }: { plan: Plan; listing: Listing }): JSX.Element {
  const [titleOf, items] = [titlesOf(listing.problems), plan.days.flatMap((it) => it.problems)];
  const weak = plan.weak_topics.map((id) => listing.topics.find((it) => it.topic === id)?.title ?? id);
  const reviews = items.filter(({ kind }) => kind === "review").length;
  const leftOut = (title: string, ids: string[]): JSX.Element | false =>
    ids.length > 0 && (
      <details>
        <summary>{title}</summary>
        <ul class="columns">
          {ids.map((id) => (
            <li key={id}>
              <a href={problemLink(id)}>{titleOf(id)}</a>
            </li>
          ))}
        </ul>
      </details>
    );
  return (
    <>
      <p role="status">
        {count(plan.days.length, "day")}, with {count(items.length - reviews, "new problem")},{" "}
        {count(reviews, "review")} and {count(plan.days.filter((it) => it.mock_minutes).length, "mock")}.
        {plan.put_aside > 0 && ` You marked ${plan.put_aside} as known or skipped.`}
        {weak.length > 0 && ` It leans towards ${weak.join(", ")}.`}
        {plan.time_percent !== 100 && ` It allows ${plan.time_percent}% of the usual time, as your sittings took.`}
      </p>
      {leftOut(`${count(plan.left_out.length, "problem")} left out for lack of time`, plan.left_out)}
      {leftOut(`${count(plan.reviews_left.length, "review")} for which there is no time`, plan.reviews_left)}
      {plan.lacking.length > 0 && (
        <details>
          <summary>{count(plan.lacking.length, "problem")} that kata lacks</summary>
          <p>
            {plan.lacking.join(", ")}. <a href="/paste">Paste one</a>, and it joins the plan.
          </p>
        </details>
      )}
      <div class="days">
        {plan.days.map((it, at) => (
          <section key={it.date} class="card">
            <h4>{at === 0 ? "Today" : day(it.date)}</h4>
            <Work day={it} titleOf={titleOf} />
            {!it.mock_minutes && it.problems.length === 0 && (
              <p class="soft">{at === 0 && plan.minutes_done > 0 ? "All done." : "A free day."}</p>
            )}
          </section>
        ))}
      </div>
    </>
  );
}
