// Where the cursor is when an editor opens, and what it can undo.

import { historyField } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";

const FIELDS = { history: historyField };
/** The blank line that the website's starter has for a body. */
const EMPTY_BODY = /[:{] *\n[ \t]*(?=\n\s*\}|\s*$)/;

const left = new Map<string, { doc: string }>();

function firstSelection(text: string, placeholder?: string): { anchor: number; head?: number } {
  const at = placeholder ? text.indexOf(placeholder) : -1;
  if (at < 0) {
    const body = EMPTY_BODY.exec(text);
    return { anchor: body ? body.index + body[0].length : text.trimEnd().length };
  }
  const start = text.lastIndexOf("\n", at) + 1;
  const line = text.slice(start).split("\n", 1)[0] ?? "";
  return { anchor: start + line.search(/\S/), head: start + line.length };
}

/** As it was left, unless the file has changed since. */
export function firstState(name: string, doc: string, extensions: Extension, placeholder?: string): EditorState {
  const old = left.get(name);
  if (old?.doc === doc) return EditorState.fromJSON(old, { extensions }, FIELDS);
  return EditorState.create({ doc, extensions, selection: firstSelection(doc, placeholder) });
}

export function leave(name: string, state: EditorState): void {
  left.set(name, state.toJSON(FIELDS));
}
