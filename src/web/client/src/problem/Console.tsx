// Under the editor: the inputs, and what came of the last Run and the last Submit.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../parts/Icon";
import { keysOf } from "../parts/keys";
import { Panel, Tabs } from "../parts/Tabs";
import { orTell } from "../parts/Toasts";
import { spelt } from "../words";
import { RunResult } from "./RunResult";
import { SubmitResult } from "./SubmitResult";
import type { ConsoleTab, Sitting } from "./sitting";

const TABS: [ConsoleTab, string][] = [
  ["cases", "Inputs"],
  ["run", "Run"],
  ["submit", "Submission"],
];

export function Console({ sitting }: { sitting: Sitting }): JSX.Element {
  const tab = sitting.consoleTab.value;
  const Shown = { cases: Inputs, run: RunResult, submit: SubmitResult }[tab];
  return (
    <>
      <Tabs label="Results" tabs={TABS} chosen={tab} onChoose={(id) => (sitting.consoleTab.value = id)} />
      <Panel key={tab}>
        <Shown sitting={sitting} />
      </Panel>
      <p class="unseen" role="status">
        {announcement(sitting)}
      </p>
    </>
  );
}

/** For a screen reader, since the cursor stays in the editor. */
function announcement({ consoleTab, run, submit, accepted }: Sitting): string {
  if (consoleTab.value === "submit") return spelt((submit.result.value?.results[0] ?? accepted.value)?.verdict ?? "");
  return run.result.value?.inputs.map(({ result }) => spelt(result?.verdict ?? "skipped")).join(", ") ?? "";
}

function Inputs({ sitting }: { sitting: Sitting }): JSX.Element {
  const { cases } = sitting;
  const [all, at] = [cases.all.value, cases.chosen.value];
  const { input = "", kind } = all[at] ?? {};
  const box = useRef<HTMLTextAreaElement>(null);
  const add = (): void => {
    cases.add(input);
    box.current?.focus();
  };
  return (
    <>
      <div class="actions">
        <Tabs
          label="Inputs"
          isSmall
          tabs={all.map(({ title }, at) => [at, title])}
          chosen={at}
          onChoose={(at) => (cases.chosen.value = at)}
        />
        <button type="button" class="quiet" onClick={add}>
          <Icon name="plus" label="Add an input" />
        </button>
      </div>
      <textarea
        ref={box}
        class="code"
        aria-label="Input"
        spellcheck={false}
        rows={Math.min(12, input.split("\n").length)}
        value={input}
        onInput={(event) => cases.edit(at, event.currentTarget.value)}
      />
      <div class="actions">
        <button type="button" onClick={() => sitting.startTrace(input)}>
          Step through
        </button>
        {kind === "jotted" && (
          <button type="button" title="It then runs with every submission" onClick={() => orTell(cases.keep(input))}>
            Keep as a case
          </button>
        )}
        {kind && kind !== "example" && (
          <button type="button" onClick={() => orTell(cases.remove(at))}>
            Remove
          </button>
        )}
        <span class="soft">
          {kind === "kept" ? (
            "This also runs with every submission."
          ) : (
            <>
              <kbd>{keysOf("run")}</kbd> runs them all. Only Submit counts as an attempt.
            </>
          )}
        </span>
      </div>
    </>
  );
}
