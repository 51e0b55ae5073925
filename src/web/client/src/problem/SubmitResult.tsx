import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { keysOf } from "../parts/keys";
import { Notes, Outlook } from "../parts/Notice";
import { orTell } from "../parts/Toasts";
import { LookBack } from "../results/LookBack";
import { Failure, PaceLine, ResultHeading, shownFailure } from "../results/Verdict";
import { setFields } from "../router";
import { call } from "../server/call";
import type { Rating, SolutionResult } from "../types";
import { capitalised, day, isFailure, written } from "../words";
import { NextButton } from "./NextButton";
import { Remedies, Why } from "./Remedies";
import type { Sitting } from "./sitting";

const RATINGS: Rating[] = ["again", "hard", "good", "easy"];

/** Null where the input is too large to have come whole. */
function failingInput(result: SolutionResult): string | null {
  const input = shownFailure(result)?.input;
  if (input && !input.includes("…")) return input;
  const fields = Object.entries(result.counterexample?.input ?? {});
  return fields.map(([name, value]) => `${name} = ${written(value)}`).join("\n") || null;
}

export function SubmitResult({ sitting }: { sitting: Sitting }): JSX.Element {
  const { submit, accepted } = sitting;
  const checked = submit.result.value;
  const result = checked?.results[0] ?? accepted.value;
  if (!result) {
    if (submit.progress.value || submit.error.value) return <Outlook task={submit} doing="Judging" />;
    return (
      <p class="empty">
        Submit (<kbd>{keysOf("submit")}</kbd>) tries every case and then random inputs, and counts as an attempt.
      </p>
    );
  }
  if (result.verdict !== "accepted") {
    const canBeMended = isFailure(result.verdict) && result.verdict !== "compile-error";
    return (
      <>
        <ResultHeading result={result}>
          {canBeMended && <Remedies sitting={sitting} input={failingInput(result)} />}
        </ResultHeading>
        <Why sitting={sitting} />
        <Failure result={result} />
        <Notes notes={checked?.notes} />
      </>
    );
  }
  const { has_solutions, has_walkthrough } = sitting.opened;
  const tabs = [
    ["hints", "Get a hint", result.pace?.verdict === "slower"],
    ["compare", "Compare", has_solutions],
    ["lesson", "Read the lesson", has_solutions],
    ["walkthrough", "Watch it solved", has_walkthrough],
    ["note", "Write a note", true],
  ] as const;
  return (
    <>
      <ResultHeading result={result}>
        <NextButton current={sitting.id} />
      </ResultHeading>
      <Outlook task={submit} doing="Timing" />
      <PaceLine pace={result.pace} />
      <Notes notes={[...result.notes, ...(checked?.notes ?? [])]} />
      <LookBack lookBack={checked?.look_back} />
      <div class="actions">
        {tabs.map(
          ([tab, title, isOffered]) =>
            isOffered && (
              <button key={tab} type="button" onClick={() => setFields({ tab })}>
                {title}
              </button>
            ),
        )}
      </div>
      {checked && <Rate problem={sitting.id} />}
    </>
  );
}

function Rate({ problem }: { problem: string }): JSX.Element {
  const rated = useSignal<{ rating: Rating; due: string } | null>(null);
  const rate = async (rating: Rating): Promise<void> => {
    rated.value = (await orTell(call("rate", { problem, rating }))) ?? rated.value;
  };
  return (
    <div class="actions soft">
      <span>How did it really go?</span>
      {RATINGS.map((rating) => (
        <button key={rating} type="button" aria-pressed={rated.value?.rating === rating} onClick={() => rate(rating)}>
          {capitalised(rating)}
        </button>
      ))}
      <span role="status">
        {rated.value ? `It comes back on ${day(rated.value.due)}.` : "That sets its next review."}
      </span>
    </div>
  );
}
