import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { keysOf } from "../parts/keys";
import { Notes, Notice, Outlook } from "../parts/Notice";
import { Tabs } from "../parts/Tabs";
import { Case } from "../results/Case";
import { Causes, Heading, Unwritten, VerdictIcon } from "../results/Verdict";
import type { TriedInput, Verdict } from "../types";
import { count, isFailure } from "../words";
import { Remedies, Why } from "./Remedies";
import type { Sitting } from "./sitting";

const verdictOf = ({ result }: TriedInput): Verdict => result?.verdict ?? "skipped";

export function RunResult({ sitting }: { sitting: Sitting }): JSX.Element {
  const { run } = sitting;
  const tried = run.result.value;
  if (tried?.unwritten) return <Unwritten />;
  if (tried) return <Tried sitting={sitting} inputs={tried.inputs} texts={tried.texts} notes={tried.notes} />;
  if (run.progress.value || run.error.value) return <Outlook task={run} doing="Running" />;
  return (
    <p class="empty">
      Run (<kbd>{keysOf("run")}</kbd>) sets your answers beside the right ones.
    </p>
  );
}

function Tried({
  sitting,
  inputs,
  texts,
  notes,
}: {
  sitting: Sitting;
  inputs: TriedInput[];
  texts: string[];
  notes: string[];
}): JSX.Element {
  const verdicts = inputs.map(verdictOf);
  const failure = verdicts.find(isFailure);
  const chosen = useSignal(
    Math.max(0, failure ? verdicts.indexOf(failure) : verdicts.findIndex((it) => it !== "accepted")),
  );
  const { result, remark, expected, answer } = inputs[chosen.value] ?? {};
  const [shown, text] = [result?.cases[0], texts[chosen.value] ?? ""];
  if (result?.verdict === "compile-error")
    return (
      <>
        <Heading verdict={result.verdict} />
        <Causes result={result} />
      </>
    );
  const passed = verdicts.filter((verdict) => verdict === "accepted").length;
  const isAll = passed === texts.length;
  const titles = texts.map(
    (text, at) => sitting.cases.all.peek().find(({ input }) => input === text)?.title ?? `Input ${at + 1}`,
  );
  return (
    <>
      <Heading
        verdict={failure ?? (isAll ? "accepted" : "skipped")}
        title={failure ? undefined : isAll ? "All right so far" : "Not all were judged"}
        detail={`${passed} of ${count(texts.length, "input")} passed${isAll ? ". Submit tries many more." : ""}`}
      >
        {result && isFailure(result.verdict) && <Remedies sitting={sitting} input={text} />}
      </Heading>
      <Why sitting={sitting} />
      <Tabs
        label="Inputs"
        isSmall
        tabs={verdicts.map((verdict, at) => [
          at,
          <>
            <VerdictIcon verdict={verdict} />
            {titles[at]}
          </>,
        ])}
        chosen={chosen.value}
        onChoose={(at) => (chosen.value = at)}
      />
      {remark && <Notice text={remark} />}
      {result && shown && (
        <>
          {isFailure(result.verdict) && <Causes result={result} failure={shown} />}
          <Case result={shown} expected={expected} answer={answer} printsFirst />
        </>
      )}
      <Notes notes={[...(result?.notes ?? []), ...notes]} />
    </>
  );
}
