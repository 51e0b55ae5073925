import type { JSX } from "preact";
import { Listing } from "../editor/Listing";
import { Markdown } from "../parts/Markdown";
import { Notes, Words } from "../parts/Notice";
import { LookBack } from "../results/LookBack";
import { call } from "../server/call";
import type { Worked } from "../types";
import { capitalised, LANGUAGES } from "../words";
import { Spoiler } from "./Spoiler";
import type { Sitting } from "./sitting";

export function Lesson({ sitting }: { sitting: Sitting }): JSX.Element {
  const { id: problem, language, lesson: task, opened } = sitting;
  const load = (only_the_idea: boolean): void =>
    void task.start((listening) => call("solutions", { problem, language, only_the_idea }, listening), {
      keepsResult: true,
    });
  const given = task.result.value;
  if (!given) {
    return (
      <Spoiler
        sitting={sitting}
        task={task}
        load={() => load(false)}
        warning="Any part of the lesson counts as reading the solution, so the problem comes back tomorrow."
      >
        <button type="button" onClick={() => load(true)}>
          Show only the idea
        </button>
        <button type="button" onClick={() => load(false)}>
          Show all, with the code
        </button>
      </Spoiler>
    );
  }
  return (
    <>
      <Notes notes={given.notes} />
      <Markdown text={given.lesson ?? ""} />
      {given.solutions.map((worked, at) => (
        <Approach key={worked.approach} worked={worked} number={at + 1} />
      ))}
      {given.solutions.length === 0 ? (
        <div class="actions">
          <button type="button" onClick={() => load(false)}>
            Read on, to the code
          </button>
          <span class="soft">That may be enough to try again.</span>
        </div>
      ) : (
        opened.problem.questions.map(({ question, answer }) => (
          <details key={question}>
            <summary>{question}</summary>
            <p>
              <Words text={answer} />
            </p>
          </details>
        ))
      )}
      <LookBack lookBack={given.look_back} />
    </>
  );
}

function Approach({
  worked: { approach, language, notes, source },
  number,
}: {
  worked: Worked;
  number: number;
}): JSX.Element {
  return (
    <section class="prose approach">
      <h3>
        {number}. {capitalised(approach.replaceAll("_", " "))} <span class="soft">in {LANGUAGES[language].title}</span>
      </h3>
      {notes && (
        <>
          <p>
            <Words text={notes.idea} /> {notes.too_slow && "This is too slow for the largest inputs."}
          </p>
          <ol>
            {notes.steps.map((step) => (
              <li key={step}>
                <Words text={step} />
              </li>
            ))}
          </ol>
          <dl class="pairs">
            <div>
              <dt>Time</dt>
              <dd>
                <strong>{notes.time}</strong> <Words text={notes.time_why ?? notes.why} />
              </dd>
            </div>
            <div>
              <dt>Space</dt>
              <dd>
                <strong>{notes.space}</strong> <Words text={notes.space_why ?? ""} />
              </dd>
            </div>
          </dl>
          {notes.notes && (
            <p>
              <Words text={notes.notes} />
            </p>
          )}
        </>
      )}
      <Listing text={source} language={language} />
    </section>
  );
}
