// Each language's grammar is fetched when it is first needed.

import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import type { Language } from "../types";

const GRAMMARS: Record<Language, () => Promise<Extension>> = {
  python: async () => (await import("./python")).python(),
  java: async () => (await import("@codemirror/lang-java")).java(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  typescript: async () => (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
  go: async () => (await import("@codemirror/lang-go")).go(),
  rust: async () => (await import("@codemirror/lang-rust")).rust(),
};

/** Without the server there is none, and the text can still be edited. */
export const grammar = (language: Language): Promise<Extension> => GRAMMARS[language]().catch(() => []);

/** That of the first line of code that has any, since Python allows no mixture. */
export const indentation = (text: string): Extension =>
  indentUnit.of(text.match(/^(\t| {2,8})(?=[a-z])/im)?.[1] ?? "    ");
