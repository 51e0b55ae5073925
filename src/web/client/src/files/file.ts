// One file as the page has it: saved as one types, and never over a change that it has not seen.

import { signal } from "@preact/signals";
import { call, messageOf } from "../server/call";
import type { FileText } from "../types";
import { type Draft, saveDraft, storeDraft } from "./drafts";

const SAVE_AFTER_MS = 200;
/** Only the last few saves can still be on their way. */
const MOST_SENT = 3;

export type FileState =
  { kind: "saved" | "saving" } | { kind: "failed"; message: string } | { kind: "conflict"; other: FileText };

export class OpenFile {
  readonly text = signal("");
  readonly state = signal<FileState>({ kind: "saved" });
  /** Whether what is not saved would outlive this tab. */
  isSafe = true;
  private base: string | null;
  /** The text of that version, where it is known. */
  private savedText: string | null;
  private sent: string[] = [];
  private timer: number | null = null;
  /** Saves and reads take turns. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly name: string,
    { text, version }: FileText,
  ) {
    this.text.value = text;
    this.savedText = text;
    this.base = version;
  }

  static fromDraft({ file, text, base, sent }: Draft): OpenFile {
    const opened = new OpenFile(file, { text, version: base });
    opened.savedText = null;
    opened.sent = sent;
    opened.type(text);
    return opened;
  }

  get isChanged(): boolean {
    return this.text.peek() !== this.savedText;
  }

  type(text: string): void {
    this.text.value = text;
    this.keepDraft();
    if (this.state.peek().kind === "saved") this.state.value = { kind: "saving" };
    this.timer ??= window.setTimeout(() => this.sync(), SAVE_AFTER_MS);
  }

  /** Saves what has been typed, or else takes in another editor's save. */
  sync(): Promise<void> {
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
    return this.inTurn(async () => {
      if (this.state.peek().kind === "conflict") return this.followOther();
      try {
        await (this.isChanged ? this.save() : this.read());
      } catch (error) {
        this.state.value = { kind: "failed", message: messageOf(error) };
      }
    });
  }

  /** The tab is going, so no answer can come. The draft stays, in case this fails. */
  saveAtOnce(): void {
    if (!this.isChanged || this.state.peek().kind === "conflict") return;
    const { file, text, base } = this.sending();
    call("save", { file, text, base }, { outlivesTab: true }).catch(() => {});
  }

  /** Ends a conflict. The version that gives way goes into a copy, whose name is given. */
  resolve(kept: "mine" | "other"): Promise<string | null> {
    return this.inTurn(async () => {
      const [state, mine] = [this.state.peek(), this.text.peek()];
      if (state.kind !== "conflict") return null;
      const copy = await call("keep_copy", { file: this.name, text: kept === "mine" ? state.other.text : mine });
      // What was typed meanwhile is in no copy, so the question stands.
      if (kept === "other" && this.text.peek() !== mine) return null;
      if (kept === "other") this.text.value = state.other.text;
      this.settle(state.other);
      void this.sync();
      return copy.file;
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async save(): Promise<void> {
    if (this.sent.length > 0) {
      // One of them may have been done, and this one must then build on it.
      const file = await call("read", { file: this.name });
      if (this.sent.includes(file.text)) this.base = file.version;
    }
    const draft = this.sending();
    const [text, stored] = [draft.text, await saveDraft(draft)];
    this.sent = [];
    if (stored.outcome === "saved") return this.settle({ text, version: stored.version });
    this.state.value = { kind: "conflict", other: stored.file };
    // Both are then on disk, even if nobody answers.
    await call("keep_copy", { file: this.name, text }).catch(() => {});
  }

  private async read(): Promise<void> {
    const [file, unanswered] = [await call("read", { file: this.name }), this.sent];
    if (this.isChanged) return;
    this.sent = [];
    // Nothing can be taken from a file that has gone, or from a save that was typed back since.
    if (file.version !== null && file.version !== this.base && !unanswered.includes(file.text))
      this.text.value = file.text;
    this.settle(file.version === null ? { text: this.text.peek(), version: null } : file);
  }

  /** The other editor may go on saving while the question stands. */
  private async followOther(): Promise<void> {
    const [other, state] = [await call("read", { file: this.name }).catch(() => null), this.state.peek()];
    if (other?.version && state.kind === "conflict" && other.version !== state.other.version)
      this.state.value = { kind: "conflict", other };
  }

  private settle({ text, version }: FileText): void {
    this.savedText = text;
    this.base = version;
    this.keepDraft();
    const kind = this.isChanged ? "saving" : "saved";
    if (this.state.peek().kind !== kind) this.state.value = { kind };
  }

  private sending(): Draft {
    this.sent = [...new Set([...this.sent, this.text.peek()])].slice(-MOST_SENT);
    return this.keepDraft();
  }

  private keepDraft(): Draft {
    const draft = { file: this.name, text: this.text.peek(), base: this.base, sent: this.sent };
    // A text that was typed back to the saved one still has to undo what was sent.
    const isNeeded = this.isChanged || this.sent.length > 0 || this.state.peek().kind === "conflict";
    this.isSafe = storeDraft(this.name, isNeeded ? draft : null) || !isNeeded;
    return draft;
  }
}
