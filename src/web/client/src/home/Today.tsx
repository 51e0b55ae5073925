import type { JSX } from "preact";
import { Icon } from "../parts/Icon";
import { orTell } from "../parts/Toasts";
import { ANY, nextLink } from "../problem/NextButton";
import { go, link, problemLink } from "../router";
import { call } from "../server/call";
import type { Day, Filter, FolderOverview, Listed, Listing, Next, Plan } from "../types";
import { count, day } from "../words";

const SHOWN_REVIEWS = 6;

interface Props {
  overview: FolderOverview;
  listing: Listing;
  plan: Plan | null;
  next: Next | null;
}

export type Titles = (id: string) => string;

export const titlesOf =
  (problems: Listed[]): Titles =>
  (id) =>
    problems.find((problem) => problem.id === id)?.title ?? id;

export async function drawBlind(filter: Filter): Promise<void> {
  const drawn = await orTell(call("next", { filter, random: true, besides: [] }));
  if (drawn) go(nextLink(drawn.next));
}

export function Today({ overview, listing, plan, next }: Props): JSX.Element {
  const [titleOf, today] = [titlesOf(listing.problems), plan?.days[0]];
  const due = listing.problems.filter(
    ({ status, mark }) => (status === "due" || status === "tried") && mark !== "known" && mark !== "skipped",
  );
  const isNew = listing.problems.every(({ status }) => status === "new");
  return (
    <div class="today">
      <section class="card lead">
        <h4>{isNew ? "Start here" : "Up next"}</h4>
        <h1>{next?.mock_minutes ? "A mock interview" : (next?.title ?? "Nothing is left")}</h1>
        <p class="soft">
          {isNew && !plan
            ? "Write a solution, and kata judges it on this machine."
            : (next?.reason ?? "Every problem is marked as known or skipped.")}
        </p>
        <div class="actions">
          {next && (
            <a class="button primary large" href={nextLink(next)}>
              {isNew ? "Start" : "Go on"}
              <Icon name="next" />
            </a>
          )}
          <button
            type="button"
            class="large"
            title="A random problem, with its topic and level hidden"
            onClick={() => drawBlind(ANY)}
          >
            Blind draw
          </button>
          <a class="button large" href="/paste">
            Paste a problem
          </a>
        </div>
        {overview.paused_mocks.map((id) => (
          <p key={id}>
            A mock of {titleOf(id)} is paused. <a href={`/mock/${encodeURIComponent(id)}`}>Resume it</a>
          </p>
        ))}
      </section>
      <section class="card">
        <h4>{plan ? "Today's plan" : due.length > 0 ? "Due for review" : "An interview coming?"}</h4>
        {today && <Work day={today} titleOf={titleOf} />}
        {today && !today.mock_minutes && today.problems.length === 0 && (
          <p>{plan?.minutes_done ? "All done for today." : "Nothing is planned for today."}</p>
        )}
        {!plan && (
          <ul class="work">
            {due.slice(0, SHOWN_REVIEWS).map(({ id, title, status }) => (
              <li key={id}>
                <a href={problemLink(id)}>{title}</a>
                <span class="soft">{status === "tried" ? "unsolved" : ""}</span>
              </li>
            ))}
          </ul>
        )}
        {!plan && due.length === 0 && (
          <p class="soft">
            Give the date, and kata lays out the days: what matters most first, then reviews and mocks.
          </p>
        )}
        <p class="soft foot">
          {plan ? <a href="/plan">The plan until {day(plan.until)}</a> : <a href="/plan">Make a plan</a>}
          {due.length > (plan ? 0 : SHOWN_REVIEWS) && (
            <a href={link("/", { show: "due" })}>{count(due.length, "review")} due</a>
          )}
        </p>
      </section>
    </div>
  );
}

export function Work({ day: { mock_minutes, problems }, titleOf }: { day: Day; titleOf: Titles }): JSX.Element {
  return (
    <ul class="work">
      {mock_minutes && (
        <li>
          <a href={link("/mock", { minutes: mock_minutes })}>A mock interview</a>
          <span class="soft">{mock_minutes} min</span>
        </li>
      )}
      {problems.map(({ problem, kind, minutes, slower }) => (
        <li key={problem}>
          <a href={problemLink(problem, { review: kind === "review" ? 1 : null })}>{titleOf(problem)}</a>
          {kind === "review" && <span class="tag">{slower ? "was slower" : "review"}</span>}
          <span class="soft">{minutes} min</span>
        </li>
      ))}
    </ul>
  );
}
