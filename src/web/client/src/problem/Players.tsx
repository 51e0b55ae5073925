// The two tabs that play a run step by step: the reference's, and the learner's own.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Frame } from "../parts/Frame";
import { Notes, Outlook } from "../parts/Notice";
import { call } from "../server/call";
import { Spoiler } from "./Spoiler";
import type { Sitting } from "./sitting";

export function Walkthrough({ sitting }: { sitting: Sitting }): JSX.Element {
  const { id: problem, walk } = sitting;
  const load = (): void => void walk.start((listening) => call("walk", { problem, input: null }, listening));
  const report = walk.result.value;
  if (report)
    return (
      <>
        <Notes notes={report.notes} />
        <Frame title="Walkthrough" address={report.address} />
      </>
    );
  return (
    <Spoiler
      sitting={sitting}
      task={walk}
      load={load}
      warning="The walkthrough plays a solution step by step. It counts as reading the solution, so the problem comes back tomorrow."
    >
      <button type="button" onClick={load}>
        Play it
      </button>
    </Spoiler>
  );
}

export function Trace({ sitting }: { sitting: Sitting }): JSX.Element {
  const { trace, marks, file } = sitting;
  const report = trace.result.value;
  useEffect(
    () => () => {
      marks.value = marks.peek().filter(({ kind }) => kind !== "step");
    },
    [],
  );
  if (trace.progress.value) return <Outlook task={trace} doing="Tracing" />;
  const again = (
    <button type="button" onClick={() => sitting.startTrace(sitting.tracedInput)}>
      Trace {report ? "again" : "my code"}
    </button>
  );
  if (!report) {
    return (
      <div class="empty">
        <Outlook task={trace} />
        <p>A trace steps through your own code, on the smallest input that fails.</p>
        {again}
      </div>
    );
  }
  return (
    <>
      <Notes notes={report.notes} />
      {report.source !== file.text.value && (
        <div class="notice actions">
          <span>This is the code before your edit.</span>
          {again}
        </div>
      )}
      <Frame
        title="Trace"
        address={report.address}
        onLine={(line) => sitting.mark(report.source, [{ line, kind: "step" }])}
      />
    </>
  );
}
