// The reading on one side; the editor and its results on the other.

import type { ComponentChildren, JSX } from "preact";
import { remembered } from "../storage";
import { isNarrow, Split } from "./Split";

const beside = remembered("reading's width", 44);
const above = remembered("reading's height", 32);
const editorShare = remembered("editor's height", 66);
/** Results need more room than inputs do. */
const editorShareAboveResults = remembered("editor's height above results", 48);

interface Props {
  header: ComponentChildren;
  reading: ComponentChildren;
  editor: ComponentChildren;
  results: ComponentChildren;
  hasResults: boolean;
}

export function Workspace({ header, reading, editor, results, hasResults }: Props): JSX.Element {
  return (
    <div class="workspace">
      {header}
      <main>
        <Split label="Size of the reading" share={isNarrow.value ? above : beside} isStacked={isNarrow.value}>
          <section class="pane" aria-label="Reading">
            {reading}
          </section>
          <Split label="Size of the editor" share={hasResults ? editorShareAboveResults : editorShare} isStacked>
            <section class="pane" aria-label="Editor">
              {editor}
            </section>
            <section class="pane" aria-label="Results">
              {results}
            </section>
          </Split>
        </Split>
      </main>
    </div>
  );
}
