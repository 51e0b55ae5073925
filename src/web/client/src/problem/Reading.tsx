// Beside the editor: the statement, and all that teaches.

import type { JSX } from "preact";
import { Panel, Tabs } from "../parts/Tabs";
import { field, setFields } from "../router";
import { Attempts } from "./Attempts";
import { Compare } from "./Compare";
import { Hints } from "./Hints";
import { Lesson } from "./Lesson";
import { Note } from "./Note";
import { Trace, Walkthrough } from "./Players";
import { ProblemTab } from "./Statement";
import type { Sitting } from "./sitting";

export function Reading({ sitting }: { sitting: Sitting }): JSX.Element {
  const [{ opened, trace, isDone, accepted }, asked] = [sitting, field("tab")];
  const all = [
    ["problem", "Problem", ProblemTab, true],
    ["hints", "Hints", Hints, opened.problem.hints > 0],
    ["lesson", "Lesson", Lesson, opened.has_solutions],
    ["walkthrough", "Walkthrough", Walkthrough, opened.has_walkthrough],
    ["attempts", "Attempts", Attempts, true],
    ["note", "Note", Note, true],
    ["compare", "Compare", Compare, opened.has_solutions && (isDone.value || accepted.value || asked === "compare")],
    ["trace", "Trace", Trace, trace.result.value || asked === "trace"],
  ] as const;
  const offered = all.filter(([, , , isOffered]) => isOffered);
  const [chosen, , Shown] = offered.find(([id]) => id === asked) ?? all[0];
  return (
    <>
      <Tabs
        label="Reading"
        tabs={offered.map(([id, title]) => [id, title])}
        chosen={chosen}
        onChoose={(tab) => setFields({ tab: tab === "problem" ? null : tab })}
      />
      <Panel key={chosen}>
        <Shown sitting={sitting} />
      </Panel>
    </>
  );
}
