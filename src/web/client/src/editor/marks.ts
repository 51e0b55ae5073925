// Lines that kata points at: an error, the fault that `why` found, or the step of a trace.

import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

export interface LineMark {
  line: number;
  kind: "error" | "fault" | "step";
  message?: string;
}

class Remark extends WidgetType {
  constructor(readonly mark: LineMark) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), {
      className: `remark ${this.mark.kind}`,
      textContent: this.mark.message,
    });
  }
}

const replaceMarks = StateEffect.define<LineMark[]>();

function decorations(state: EditorState, marks: LineMark[]): DecorationSet {
  const ranges = marks.flatMap((mark) => {
    const { from, to } = state.doc.line(mark.line);
    const remark = Decoration.widget({ widget: new Remark(mark), block: true, side: 1 }).range(to);
    return [Decoration.line({ class: `marked ${mark.kind}` }).range(from), ...(mark.message ? [remark] : [])];
  });
  return Decoration.set(ranges, true);
}

/** A mark moves with its line, and goes when that is edited. */
export const MARKS = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, startState, state, docChanged }) {
    const replaced = effects.findLast((effect) => effect.is(replaceMarks));
    if (replaced) return decorations(state, replaced.value);
    const isUntouched = (at: number): boolean => {
      const { from, to } = startState.doc.lineAt(at);
      return !changes.touchesRange(from, to);
    };
    return docChanged ? marks.update({ filter: isUntouched }).map(changes) : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function showMarks(view: EditorView, marks: LineMark[]): void {
  const within = marks.filter(({ line }) => line >= 1 && line <= view.state.doc.lines);
  const first = within[0] && view.state.doc.line(within[0].line).from;
  const scroll = first === undefined ? [] : [EditorView.scrollIntoView(first, { y: "nearest", yMargin: 60 })];
  view.dispatch({ effects: [replaceMarks.of(within), ...scroll] });
}
