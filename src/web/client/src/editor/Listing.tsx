// Code that is only read.

import { EditorState, type Extension, StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../types";
import { grammar } from "./languages";
import { LOOK } from "./look";

function useListing(text: string, language?: Language, before?: string): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const extensions = [LOOK, EditorState.readOnly.of(true), EditorView.contentAttributes.of({ "aria-label": "Code" })];
    const view = new EditorView({ doc: text.trimEnd(), extensions, parent: parent.current ?? undefined });
    const add = (extension: Extension): void => view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
    if (language) void grammar(language).then(add);
    if (before !== undefined) {
      const options = {
        original: before.trimEnd(),
        mergeControls: false,
        gutter: true,
        collapseUnchanged: { margin: 2 },
      };
      void import("@codemirror/merge").then(({ unifiedMergeView }) => add(unifiedMergeView(options)));
    }
    return () => view.destroy();
  }, [text, language, before]);
  return <div class="listing" ref={parent} />;
}

export const Listing = ({ text, language }: { text: string; language?: Language }): JSX.Element =>
  useListing(text, language);

export const Difference = ({
  before,
  after,
  language,
}: {
  before: string;
  after: string;
  language?: Language;
}): JSX.Element => useListing(after, language, before);
