import type { JSX } from "preact";
import { Words } from "../parts/Notice";
import { NextButton } from "../problem/NextButton";
import { Claims } from "../results/Claims";
import { LookBack } from "../results/LookBack";
import { Failure, PaceLine, ResultHeading } from "../results/Verdict";
import { problemLink } from "../router";
import type { MockDebrief } from "../types";
import { capitalised, clock, count, sentence } from "../words";
import { Answers } from "./Interview";

export function Debrief({ debrief }: { debrief: MockDebrief }): JSX.Element {
  const { assessment, result, claims, follow_ups, used_seconds: used, allowed_seconds: allowed } = debrief;
  const time = used >= allowed ? "Time ran out" : `${clock(used)} of ${clock(allowed)}`;
  return (
    <div class="debrief">
      <section class="card lead">
        <h4>Debrief · {debrief.title}</h4>
        <h1>{capitalised(assessment.overall)}</h1>
        <p>{sentence(assessment.reasons.join("; "))}</p>
        <p class="soft">
          {time} · {count(debrief.runs, "practice run")} · {count(debrief.hints, "hint")}
        </p>
        {assessment.practice.length > 0 && (
          <>
            <h4>To practise</h4>
            <ul>
              {assessment.practice.map((it) => (
                <li key={it}>
                  <Words text={it} />
                </li>
              ))}
            </ul>
          </>
        )}
        <div class="actions">
          <NextButton />
          <a class="button" href={problemLink(debrief.problem, { tab: "lesson" })}>
            Open the lesson
          </a>
        </div>
      </section>
      <section class="card">
        <ResultHeading result={result} />
        <Failure result={result} />
        <PaceLine pace={result.pace} />
        <Claims claims={claims} />
        <LookBack lookBack={debrief.look_back} />
      </section>
      {follow_ups.length > 0 && (
        <section class="card">
          <h4>Follow-ups</h4>
          {follow_ups.map((it) => (
            <Answers key={it.question} followUp={it} />
          ))}
        </section>
      )}
    </div>
  );
}
