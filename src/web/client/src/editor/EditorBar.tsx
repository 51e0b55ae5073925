import type { ComponentChildren, JSX } from "preact";
import type { OpenFile } from "../files/file";
import { fontSize, usesVim } from "../settings";

const STATES = { saved: "Saved", saving: "Saving…", failed: "Not saved", conflict: "Not saved" };

/** `children` name the file, and `tools` come before the settings. */
export function EditorBar({
  file,
  children,
  tools,
}: {
  file: OpenFile;
  children: ComponentChildren;
  tools?: ComponentChildren;
}): JSX.Element {
  const { kind } = file.state.value;
  const resize = (step: number): void => {
    fontSize.value = Math.min(24, Math.max(10, fontSize.value + step));
  };
  return (
    <div class="bar">
      {children}
      <span class={`save-state ${kind}`}>{kind === "failed" && !file.isChanged ? STATES.saved : STATES[kind]}</span>
      {tools}
      <button type="button" class="quiet" aria-label="Smaller text" title="Smaller text" onClick={() => resize(-1)}>
        A−
      </button>
      <button type="button" class="quiet" aria-label="Larger text" title="Larger text" onClick={() => resize(1)}>
        A+
      </button>
      <button
        type="button"
        class="quiet"
        aria-pressed={usesVim.value}
        title="Vim keys"
        onClick={() => (usesVim.value = !usesVim.value)}
      >
        Vim
      </button>
    </div>
  );
}
