import type { JSX } from "preact";
import { Page } from "../parts/Header";
import { Meter, Outlook } from "../parts/Notice";
import { AttemptLine } from "../problem/Attempts";
import { ANY } from "../problem/NextButton";
import { link, problemLink, useTitle } from "../router";
import { call } from "../server/call";
import { useLoad } from "../server/task";
import type { Past } from "../types";
import { capitalised, count, day } from "../words";
import { type Titles, titlesOf } from "./Today";

const SHOWN = 30;

export function History(): JSX.Element {
  useTitle("History");
  const task = useLoad(
    (listening) =>
      Promise.all([call("history", { problem: null, limit: SHOWN }, listening), call("list", ANY, listening)]),
    [],
  );
  const given = task.result.value;
  return (
    <Page>
      <h1>Your history</h1>
      {given ? <Sections past={given[0]} titleOf={titlesOf(given[1].problems)} /> : <Outlook task={task} />}
    </Page>
  );
}

function Sections({
  past: { attempts, topics, reviews, recurring_mistakes },
  titleOf,
}: {
  past: Past;
  titleOf: Titles;
}): JSX.Element {
  if (attempts.length === 0)
    return (
      <p class="empty">
        Your submissions will be here, with your strong and weak topics. <a href="/">Start a problem</a>
      </p>
    );
  return (
    <>
      <div class="days">
        {topics.length > 0 && (
          <section class="card">
            <h4>Solved unaided, at the expected pace</h4>
            <ul class="work">
              {topics.map(({ topic, title, at_pace, tried, strong, weak }) => (
                <li key={topic}>
                  <a href={link("/", { topic })}>{title}</a>
                  {(strong || weak) && (
                    <span class={strong ? "tag good" : "tag unsure"}>{strong ? "strong" : "weak"}</span>
                  )}
                  <span class="soft">
                    {at_pace} of {tried}
                  </span>
                  <Meter share={at_pace / tried} />
                </li>
              ))}
            </ul>
          </section>
        )}
        <section class="card">
          <h4>Reviews of the coming week</h4>
          <ul class="work">
            {reviews.map(({ problem, date }) => (
              <li key={problem}>
                <a href={problemLink(problem)}>{titleOf(problem)}</a>
                <span class="soft">{day(date)}</span>
              </li>
            ))}
          </ul>
          {reviews.length === 0 && <p class="soft">There are none.</p>}
        </section>
        {recurring_mistakes.length > 0 && (
          <section class="card">
            <h4>Mistakes that recur</h4>
            {recurring_mistakes.map(({ kind, title, advice, problems }) => (
              <p key={kind}>
                <strong>{capitalised(title)}</strong>, in {count(problems.length, "problem")}.{" "}
                <span class="soft">{advice}</span>
              </p>
            ))}
          </section>
        )}
      </div>
      <h3>Latest attempts</h3>
      <ol class="attempts titled">
        {attempts.toReversed().map((attempt) => (
          <li key={attempt.id}>
            <a class="row" href={problemLink(attempt.problem, { tab: "attempts" })}>
              <span>{titleOf(attempt.problem)}</span>
              <AttemptLine attempt={attempt} />
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}
