import { python as grammar } from "@codemirror/lang-python";
import { indentService, syntaxTree } from "@codemirror/language";
import type { Extension } from "@codemirror/state";

/** The grammar would indent the line after `if done: return`, where Python allows no more of that body. */
const AFTER_BODY_ON_ONE_LINE = indentService.of((context, at) => {
  const { state, simulatedBreak } = context;
  const line = state.doc.lineAt(at);
  if (simulatedBreak !== at || at !== line.to) return undefined;
  const cursor = syntaxTree(state).cursorAt(line.from + line.text.trimEnd().length, -1);
  while (cursor.name !== "Body" && cursor.parent());
  const isOnOneLine = cursor.from > line.from && /^:\s*[^\s#]/.test(state.sliceDoc(cursor.from, at));
  return isOnOneLine ? context.lineIndent(line.from) : undefined;
});

export const python = (): Extension => [grammar(), AFTER_BODY_ON_ONE_LINE];
