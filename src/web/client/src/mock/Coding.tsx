// The timed part of a mock. The clock runs while this is shown.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Editor } from "../editor/Editor";
import { EditorBar } from "../editor/EditorBar";
import type { LineMark } from "../editor/marks";
import { useFile } from "../files/open";
import { Dialog } from "../parts/Dialog";
import { Header } from "../parts/Header";
import { Icon } from "../parts/Icon";
import { keysOf, useKeys } from "../parts/keys";
import { Outlook } from "../parts/Notice";
import { Panel, Tabs } from "../parts/Tabs";
import { orTell } from "../parts/Toasts";
import { Workspace } from "../parts/Workspace";
import { HintList } from "../problem/Hints";
import { Statement } from "../problem/Statement";
import { errorMarks, Failure, Heading, ResultHeading, Unwritten } from "../results/Verdict";
import { call, type Given } from "../server/call";
import { type Task, useTask } from "../server/task";
import type { MockStep, MockView } from "../types";
import { clock, count } from "../words";

/** At most this much of the clock is lost with the tab. */
const TELL_EVERY_MS = 2000;
/** With fewer seconds left, the clock is red. */
const HURRY = 300;

export function Coding({ view, onView }: { view: MockView; onView: (view: MockView) => void }): JSX.Element {
  const [{ problem }, file] = [view, useFile(view.file, view.content)];
  const [marks, tab, isConfirming, run] = [
    useSignal<LineMark[]>([]),
    useSignal("problem"),
    useSignal(false),
    useTask<Given<"mock_run">>(),
  ];
  const used = useMemo(() => {
    const began = performance.now() / 1000 - view.used_seconds;
    return (): number => performance.now() / 1000 - began;
  }, []);
  const send = (step: MockStep): Promise<MockView> => call("mock_step", { problem, used_seconds: used(), step });
  const handIn = (): Promise<void> => send({ kind: "hand-in", text: file.text.peek() }).then(onView);
  useEffect(() => {
    // The banner says if the server has gone, and the next turn tries again.
    const timer = setInterval(
      () => (used() < view.allowed_seconds ? send({ kind: "tick" }) : handIn()).catch(() => {}),
      TELL_EVERY_MS,
    );
    return () => {
      clearInterval(timer);
      send({ kind: "tick" }).catch(() => {});
    };
  }, []);
  const startRun = async (): Promise<void> => {
    const text = file.text.peek();
    marks.value = [];
    const saved = await run.start((listening) => call("mock_run", { problem, file: file.name, text }, listening));
    if (saved && !saved.unwritten && text === file.text.peek()) marks.value = errorMarks(saved.results[0]);
  };
  const confirm = (): void => {
    isConfirming.value = true;
  };
  useKeys({ run: startRun, submit: confirm, cancel: () => run.cancel(), save: () => file.sync() });

  const header = (
    <Header>
      <div class="title">
        <h1>Mock interview</h1>
        <Clock left={() => view.allowed_seconds - used()} />
      </div>
      <button type="button" title={keysOf("run")} onClick={startRun}>
        <Icon name="play" />
        Run
      </button>
      <button type="button" class="primary" title={keysOf("submit")} onClick={confirm}>
        <Icon name="send" />
        Submit
      </button>
      <div class="end">
        <a class="button quiet" href="/mock" title="The clock stops until you resume">
          Pause
        </a>
      </div>
      {isConfirming.value && (
        <Dialog title="Submit on all cases?" onClose={() => (isConfirming.value = false)}>
          <p>It is final, and the questions follow.</p>
          <div class="actions">
            <button type="button" class="primary" onClick={() => orTell(handIn())}>
              Submit
            </button>
            <button type="button" onClick={() => (isConfirming.value = false)}>
              Keep working
            </button>
          </div>
        </Dialog>
      )}
    </Header>
  );
  const reading = (
    <>
      <Tabs
        label="Reading"
        tabs={[
          ["problem", "Problem"],
          ["hints", "Hints"],
        ]}
        chosen={tab.value}
        onChoose={(id) => (tab.value = id)}
      />
      <Panel>
        {tab.value === "problem" ? (
          <>
            <h2>{view.title}</h2>
            <Statement text={view.statement} examples={view.examples} />
          </>
        ) : (
          <HintList
            hints={view.hints}
            total={view.total_hints}
            onMore={() => orTell(send({ kind: "hint" }).then(onView))}
          />
        )}
      </Panel>
    </>
  );
  const editor = (
    <>
      <EditorBar file={file}>
        <span class="file-name">{file.name}</span>
      </EditorBar>
      <Editor file={file} language={view.language ?? "python"} marks={marks} placeholder={view.placeholder} />
    </>
  );
  return (
    <Workspace
      header={header}
      reading={reading}
      editor={editor}
      results={
        <div class="scroll">
          <Practice run={run} />
        </div>
      }
      hasResults={run.result.value !== null}
    />
  );
}

function Clock({ left }: { left: () => number }): JSX.Element {
  const seconds = useSignal(left());
  useEffect(() => {
    const timer = setInterval(() => (seconds.value = Math.ceil(left())), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class={seconds.value < HURRY ? "clock bad" : "clock"} role="timer">
      {clock(seconds.value)}
    </span>
  );
}

function Practice({ run }: { run: Task<Given<"mock_run">> }): JSX.Element {
  const saved = run.result.value;
  if (run.progress.value || run.error.value) return <Outlook task={run} doing="Running" />;
  if (!saved)
    return (
      <p class="empty">
        Run (<kbd>{keysOf("run")}</kbd>) tries the practice cases. As in an interview, it shows what differs, and not
        why.
      </p>
    );
  if (saved.unwritten) return <Unwritten />;
  const [result] = saved.results;
  if (result.verdict === "accepted")
    return (
      <Heading verdict="accepted" title="All right so far" detail={`${count(result.total, "practice case")} passed`} />
    );
  return (
    <>
      <ResultHeading result={result} />
      <Failure result={result} />
    </>
  );
}
