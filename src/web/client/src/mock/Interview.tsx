// After the hand-in: the verdict, each question, and then the marks.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Listing } from "../editor/Listing";
import { Outlook, Words } from "../parts/Notice";
import { ResultHeading } from "../results/Verdict";
import { call } from "../server/call";
import { useLoad, useTask } from "../server/task";
import { FOLDER, load, store } from "../storage";
import type { AnswerMark, FollowUp, MockDebrief, MockQuestion, MockStep, MockView } from "../types";

export const MARKS: [AnswerMark, string][] = [
  ["had-it", "Had it"],
  ["partly", "Partly"],
  ["missed", "Missed"],
];

interface Props {
  view: MockView;
  onView: (view: MockView) => void;
  onOver: (debrief: MockDebrief) => void;
}

export function Interview(props: Props): JSX.Element {
  const [{ view, onView }, step] = [props, useTask<MockView>()];
  const { problem, stage } = view;
  const send = async (asked: MockStep): Promise<boolean> => {
    if (step.progress.peek()) return false;
    const stepped = await step.start((listening) =>
      call("mock_step", { problem, used_seconds: 0, step: asked }, listening),
    );
    if (stepped) onView(stepped);
    return stepped !== null;
  };
  return (
    <>
      <h1>{view.title}</h1>
      <div class="halves">
        <section class="card">
          {stage.kind === "waiting" && <Waiting {...props} />}
          {stage.kind === "question" && (
            <>
              {stage.question.is_claim && <ResultHeading result={stage.result} />}
              <Question
                key={stage.question.number}
                problem={problem}
                question={stage.question}
                onAnswer={(text) => send({ kind: "answer", number: stage.question.number, text })}
              />
            </>
          )}
          {stage.kind === "marking" && (
            <>
              <Answers followUp={stage.follow_up} />
              <div class="actions">
                <span>How near were you?</span>
                {MARKS.map(([mark, title]) => (
                  <button key={mark} type="button" onClick={() => send({ kind: "mark", mark })}>
                    {title}
                  </button>
                ))}
              </div>
            </>
          )}
          <Outlook task={step} />
        </section>
        <Listing text={view.content.text} language={view.language ?? undefined} />
      </div>
    </>
  );
}

function Waiting({ view: { problem }, onView, onOver }: Props): JSX.Element {
  const work = async (listening: Parameters<typeof call>[2]): Promise<void> => {
    const advanced = await call("mock_advance", { problem }, listening);
    if (advanced.kind === "over") onOver(advanced.debrief);
    else onView(advanced.view);
  };
  const task = useLoad(work, []);
  return (
    <>
      <Outlook task={task} doing="Judging" />
      {!task.progress.value && (
        <button type="button" onClick={() => task.start(work)}>
          Go on
        </button>
      )}
    </>
  );
}

function Question({
  problem,
  question,
  onAnswer,
}: {
  problem: string;
  question: MockQuestion;
  onAnswer: (text: string) => Promise<boolean>;
}): JSX.Element {
  const [field, key] = [useRef<HTMLTextAreaElement>(null), `answer:${FOLDER}:${problem}:${question.number}`];
  useEffect(() => field.current?.focus(), []);
  const answer = async (text: string): Promise<void> => {
    if (await onAnswer(text)) store(key, null);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (field.current?.value.trim()) void answer(field.current.value);
  };
  return (
    <>
      <label class="field question">
        <strong>
          <Words text={question.text} />
        </strong>
        <textarea
          ref={field}
          rows={question.is_claim ? 2 : 5}
          placeholder={question.is_claim ? "O(…), and your reasons if you like" : "As you would say it"}
          defaultValue={load<string>(key) ?? ""}
          onKeyDown={press}
          onInput={(event) => store(key, event.currentTarget.value)}
        />
      </label>
      <div class="actions">
        <button type="button" class="primary" onClick={() => answer(field.current?.value ?? "")}>
          Answer
        </button>
        <button type="button" class="quiet" onClick={() => answer("")}>
          Skip
        </button>
      </div>
    </>
  );
}

export function Answers({ followUp: { question, given, answer, mark } }: { followUp: FollowUp }): JSX.Element {
  return (
    <>
      <p>
        <strong>
          <Words text={question} />
        </strong>{" "}
        {mark && <span class="tag">{MARKS.find(([id]) => id === mark)?.[1]}</span>}
      </p>
      <dl class="pairs">
        <div>
          <dt>You</dt>
          <dd>{given || <span class="soft">skipped</span>}</dd>
        </div>
        <div>
          <dt>Compare</dt>
          <dd>
            <Words text={answer} />
          </dd>
        </div>
      </dl>
    </>
  );
}
