// What an editor and a listing share. The colours are in styles/editor.css.

import { syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { STYLE_NONCE } from "../storage";

const KINDS = tagHighlighter([
  { tag: [tags.keyword, tags.self], class: "keyword" },
  { tag: [tags.string, tags.character, tags.regexp], class: "string" },
  { tag: [tags.number, tags.bool, tags.null], class: "number" },
  { tag: tags.comment, class: "comment" },
  { tag: [tags.typeName, tags.className, tags.namespace], class: "type" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName], class: "function" },
]);

export const LOOK: Extension = [
  EditorView.cspNonce.of(STYLE_NONCE),
  lineNumbers(),
  highlightSpecialChars(),
  syntaxHighlighting(KINDS),
];
