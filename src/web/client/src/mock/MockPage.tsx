import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Page } from "../parts/Header";
import { Outlook } from "../parts/Notice";
import { useTitle } from "../router";
import { call } from "../server/call";
import { useLoad } from "../server/task";
import type { MockDebrief, MockView } from "../types";
import { Coding } from "./Coding";
import { Debrief } from "./Debrief";
import { Interview } from "./Interview";

export function MockPage({ id }: { id: string }): JSX.Element {
  useTitle("Mock interview");
  // A mock that is over is forgotten by the server, so its debrief stays with this entry of the tab's history.
  const debrief = useSignal<MockDebrief | null>(history.state?.debrief ?? null);
  const task = useLoad(
    async (listening) => (debrief.peek() ? null : call("begin_mock", { kind: "resume", problem: id }, listening)),
    [],
  );
  const [view, stepped] = [task.result.value, useSignal<MockView | null>(null)];
  const present = stepped.value ?? view;
  if (debrief.value)
    return (
      <Page>
        <Debrief debrief={debrief.value} />
      </Page>
    );
  if (!present) {
    return (
      <Page>
        <Outlook task={task} doing="Getting ready" />
        {task.error.value && (
          <p>
            <a href="/mock">Start a new mock</a>
          </p>
        )}
      </Page>
    );
  }
  const onView = (view: MockView): void => {
    stepped.value = view;
  };
  if (present.stage.kind === "coding") return <Coding view={present} onView={onView} />;
  const onOver = (over: MockDebrief): void => {
    history.replaceState({ debrief: over }, "");
    debrief.value = over;
  };
  return (
    <Page>
      <Interview view={present} onView={onView} onOver={onOver} />
    </Page>
  );
}
