// All that an editor does besides showing code.

import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  closeBrackets,
  closeBracketsKeymap,
  completeAnyWord,
  completionKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { bracketMatching, getIndentUnit, indentOnInput, indentString } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, Prec, type Transaction } from "@codemirror/state";
import {
  type Command,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  rectangularSelection,
} from "@codemirror/view";

/** With no kind, a word is not offered again beside the grammar's own suggestion of it. */
const anyWord: CompletionSource = async (context) => {
  const found = await completeAnyWord(context);
  return found && { ...found, options: found.options.map(({ label }) => ({ label })) };
};
const WORDS = [{ autocomplete: anyWord }];

/** With a selection, it moves the lines. */
const insertIndent: Command = (view) => {
  if (view.state.selection.ranges.some((range) => !range.empty)) return indentMore(view);
  view.dispatch(view.state.replaceSelection(indentString(view.state, getIndentUnit(view.state))), {
    userEvent: "input",
  });
  return true;
};

/** Left to itself, Chromium would give the new text a style, which the content policy refuses aloud. */
function typeOverSelection(event: InputEvent, view: EditorView): boolean {
  const [{ from, to, empty }, text] = [view.state.selection.main, event.data];
  if (event.inputType !== "insertText" || empty || !text || event.isComposing) return false;
  const insert = (): Transaction =>
    view.state.update(view.state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true });
  if (!view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, text, insert)))
    view.dispatch(insert());
  return true;
}

export const EDITING: Extension = [
  history(),
  EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
  drawSelection(),
  EditorState.allowMultipleSelections.of(true),
  rectangularSelection(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  search({ top: true }),
  // Enter always starts a line, or a name that begins another could not end one.
  autocompletion({ defaultKeymap: false, icons: false }),
  EditorState.languageData.of(() => WORDS),
  Prec.high(keymap.of(completionKeymap.filter(({ key }) => key !== "Enter"))),
  keymap.of([
    { key: "Tab", run: (view) => acceptCompletion(view) || insertIndent(view), shift: indentLess },
    ...closeBracketsKeymap,
    ...searchKeymap,
    ...historyKeymap,
    ...defaultKeymap,
  ]),
  EditorView.contentAttributes.of({ "aria-label": "Your solution", "aria-describedby": "leaving-the-editor" }),
];

/** Changes only what differs, so that the cursor stays, and as one step that can be undone. */
export function replaceText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  let [from, fromEnd] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  while (fromEnd < Math.min(old.length, text.length) - from && old.at(-1 - fromEnd) === text.at(-1 - fromEnd))
    fromEnd++;
  const changes = { from, to: old.length - fromEnd, insert: text.slice(from, text.length - fromEnd) };
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}
