import { closeCompletion } from "@codemirror/autocomplete";
import { Compartment, type Extension } from "@codemirror/state";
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
import { firstState, leave } from "./place";

interface Props {
  file: OpenFile;
  language: Language;
  marks: ReadonlySignal<LineMark[]>;
  /** The statement that holds these words is selected at first, to be typed over. */
  placeholder?: string;
}

async function vimKeys(file: OpenFile): Promise<Extension> {
  const { vim, Vim } = await import("@replit/codemirror-vim");
  Vim.defineEx("write", "w", () => void file.sync());
  return vim({ status: true });
}

/** Results take room from the editor, and must not hide the line that was being written. */
function followCursor(view: EditorView): () => void {
  let height = 0;
  const observer = new ResizeObserver(() => {
    const effects = EditorView.scrollIntoView(view.state.selection.main.head, { yMargin: 2 * view.defaultLineHeight });
    if (view.dom.clientHeight < height) view.dispatch({ effects });
    height = view.dom.clientHeight;
  });
  observer.observe(view.dom);
  return () => observer.disconnect();
}

export function Editor({ file, language, marks, placeholder }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [doc, syntax, keys] = [file.text.peek(), new Compartment(), new Compartment()];
    const onChange = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && state.doc.toString() !== file.text.peek()) file.type(state.doc.toString());
    });
    const extensions = [keys.of([]), LOOK, EDITING, MARKS, indentation(doc), syntax.of([]), onChange];
    const state = firstState(file.name, doc, extensions, placeholder);
    const view = new EditorView({
      state,
      parent: parent.current ?? undefined,
      scrollTo: EditorView.scrollIntoView(state.selection.main.anchor, { y: "center" }),
    });
    if (document.activeElement === document.body) view.focus();
    void grammar(language).then((found) => view.dispatch({ effects: syntax.reconfigure(found) }));
    const stops = [
      file.text.subscribe((text) => replaceText(view, text)),
      marks.subscribe((marks) => {
        showMarks(view, marks);
        // A run begins by clearing them, and a suggestion would cover its result.
        closeCompletion(view);
      }),
      followCursor(view),
      fontSize.subscribe(() => view.requestMeasure()),
      usesVim.subscribe(async (isWanted) => {
        const found = isWanted ? await vimKeys(file).catch(() => []) : [];
        if (isWanted === usesVim.peek()) view.dispatch({ effects: keys.reconfigure(found) });
        if (document.activeElement?.matches("[title='Vim keys']")) view.focus();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      leave(file.name, view.state);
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
