import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OpenFile } from "../files/file";
import { fontSize, usesVim } from "../settings";
import type { Language } from "../types";
import { EDITING, replaceText } from "./editing";
import { grammar, indentation } from "./languages";
import { LOOK } from "./look";
import { type LineMark, MARKS, showMarks } from "./marks";

interface Props {
  file: OpenFile;
  language: Language;
  marks: ReadonlySignal<LineMark[]>;
  /** The statement that holds these words is selected at first, to be typed over. */
  placeholder?: string;
}

function firstSelection(text: string, placeholder?: string): { anchor: number; head: number } {
  const at = placeholder ? text.indexOf(placeholder) : -1;
  if (at < 0) return { anchor: 0, head: 0 };
  const start = text.lastIndexOf("\n", at) + 1;
  const line = text.slice(start).split("\n", 1)[0] ?? "";
  return { anchor: start + line.search(/\S/), head: start + line.length };
}

async function vimKeys(file: OpenFile): Promise<Extension> {
  const { vim, Vim } = await import("@replit/codemirror-vim");
  Vim.defineEx("write", "w", () => void file.sync());
  return vim({ status: true });
}

export function Editor({ file, language, marks, placeholder }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [doc, syntax, keys] = [file.text.peek(), new Compartment(), new Compartment()];
    const onChange = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && state.doc.toString() !== file.text.peek()) file.type(state.doc.toString());
    });
    const extensions = [keys.of([]), LOOK, EDITING, MARKS, indentation(doc), syntax.of([]), onChange];
    const state = EditorState.create({ doc, extensions, selection: firstSelection(doc, placeholder) });
    const view = new EditorView({
      state,
      parent: parent.current ?? undefined,
      scrollTo: EditorView.scrollIntoView(state.selection.main.anchor, { y: "center" }),
    });
    if (document.activeElement === document.body) view.focus();
    void grammar(language).then((found) => view.dispatch({ effects: syntax.reconfigure(found) }));
    const stops = [
      file.text.subscribe((text) => replaceText(view, text)),
      marks.subscribe((marks) => showMarks(view, marks)),
      fontSize.subscribe(() => view.requestMeasure()),
      usesVim.subscribe(async (isWanted) => {
        const found = isWanted ? await vimKeys(file).catch(() => []) : [];
        if (isWanted === usesVim.peek()) view.dispatch({ effects: keys.reconfigure(found) });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, [file, language, marks]);
  return (
    <div class="editor" ref={parent}>
      <span id="leaving-the-editor" hidden>
        Tab indents. To leave, press Escape and then Tab.
      </span>
    </div>
  );
}
