// What can be done about a failure.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Difference } from "../editor/Listing";
import { Notes, Outlook, Words } from "../parts/Notice";
import { orTell } from "../parts/Toasts";
import { VerdictIcon } from "../results/Verdict";
import type { Example, Fault, SearchOutcome } from "../types";
import { count, spelt, written } from "../words";
import type { Sitting } from "./sitting";

export function Remedies({ sitting, input }: { sitting: Sitting; input: string | null }): JSX.Element {
  const isKept = input !== null && sitting.cases.isKept(input);
  return (
    <>
      <button type="button" title="Look for the faulty line. This counts as help." onClick={() => sitting.askWhy()}>
        Why?
      </button>
      <button type="button" onClick={() => sitting.startTrace(input)}>
        Step through
      </button>
      {input !== null && (
        <button
          type="button"
          aria-disabled={isKept}
          title="It then runs with every Run and Submit"
          onClick={() => isKept || orTell(sitting.cases.keep(input))}
        >
          {isKept ? "Kept as a case" : "Keep as a case"}
        </button>
      )}
    </>
  );
}

function ending(search: SearchOutcome): string {
  switch (search.outcome) {
    case "found":
      return "";
    case "not-failing":
      return "The code as it stands passes every case.";
    case "not-tried":
      return `No edit was tried: ${search.reason}.`;
    case "none-found":
      return `No small edit mends it; kata tried ${count(search.tried, "edit")}.`;
  }
}

export function Why({ sitting }: { sitting: Sitting }): JSX.Element {
  const found = sitting.why.result.value;
  if (!found) return <Outlook task={sitting.why} doing="Looking for the faulty line" />;
  const { fault, search, known_mistake, contrast } = found.results[0];
  return (
    <div class="why" role="status">
      {fault ? (
        <Faulty sitting={sitting} fault={fault} source={found.source} />
      ) : (
        <p>
          <Words text={ending(search)} />
        </p>
      )}
      {known_mistake && (
        <>
          <p>
            <strong>
              <Words text={known_mistake.message} />
            </strong>
          </p>
          <Outcome example={known_mistake.failing} />
        </>
      )}
      {contrast && (
        <>
          <p>One small change parts a failing input from one that passes:</p>
          <Outcome example={contrast.failing} />
          <Outcome example={contrast.passing} />
        </>
      )}
      <Notes notes={found.notes} />
    </div>
  );
}

function Faulty({
  sitting: { file, language },
  fault,
  source,
}: {
  sitting: Sitting;
  fault: Fault;
  source: string;
}): JSX.Element {
  const [isRevealed, fixed] = [useSignal(false), fault.fixed_source];
  const goOn = (): void => {
    if (isRevealed.value && fixed) file.type(fixed);
    isRevealed.value = true;
  };
  return (
    <>
      <p>
        <Words text={fault.message} />
      </p>
      {fixed && isRevealed.value && <Difference before={source} after={fixed} language={language} />}
      {fixed && file.text.value !== fixed && (file.text.value === source || !isRevealed.value) && (
        <button type="button" onClick={goOn}>
          {isRevealed.value ? "Make this edit" : "Show the edit"}
        </button>
      )}
    </>
  );
}

function Outcome({ example: { input, verdict, expected, actual, flaw } }: { example: Example }): JSX.Element {
  const given = Object.entries(input).map(([name, value]) => `${name} = ${written(value)}`);
  const failure = verdict === "wrong-answer" ? `expected ${written(expected)}, got ${written(actual)}` : spelt(verdict);
  return (
    <p>
      <VerdictIcon verdict={verdict} /> <code>{given.join(", ")}</code>{" "}
      {verdict === "accepted" ? `rightly gives ${written(actual)}` : (flaw ?? failure)}
    </p>
  );
}
