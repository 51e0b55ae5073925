// All that goes on while one problem is open in one file.

import { signal } from "@preact/signals";
import type { LineMark } from "../editor/marks";
import type { OpenFile } from "../files/file";
import { tell } from "../parts/Toasts";
import { errorMarks } from "../results/Verdict";
import { setFields } from "../router";
import { call, type Given } from "../server/call";
import { Task } from "../server/task";
import { FOLDER, load, store } from "../storage";
import type { Language, Opened, SolutionResult, Work } from "../types";
import { Cases } from "./cases";

export type ConsoleTab = "cases" | "run" | "submit";

const LAST_SUBMISSION = `last submission ${FOLDER}`;

export class Sitting {
  readonly id: string;
  readonly language: Language;
  readonly cases: Cases;
  readonly hints;
  /** It has been solved, so nothing can spoil it. */
  readonly isDone;
  readonly consoleTab = signal<ConsoleTab>("cases");
  readonly marks = signal<LineMark[]>([]);
  readonly run = new Task<Given<"run"> & { texts: string[] }>();
  readonly submit = new Task<Given<"submit">>();
  /** The verdict of a submission whose pace is still to come. */
  readonly accepted = signal<SolutionResult | null>(null);
  readonly why = new Task<Given<"why"> & { source: string }>();
  readonly trace = new Task<Given<"trace"> & { source: string }>();
  tracedInput: string | null = null;
  readonly compare = new Task<Given<"compare">>();
  readonly lesson = new Task<Given<"solutions">>();
  readonly walk = new Task<Given<"walk">>();
  private readonly preparing = new Task<unknown>();

  constructor(
    readonly opened: Opened,
    readonly file: OpenFile,
  ) {
    this.id = opened.problem.id;
    this.language = opened.problem.language;
    this.cases = new Cases(opened);
    this.hints = signal(opened.hints);
    this.isDone = signal(opened.is_done);
    const last = load<{ work: Work; checked: Given<"submit"> }>(LAST_SUBMISSION, "sessionStorage");
    if (last?.work.file === file.name && last.work.text === file.text.peek()) {
      this.submit.result.value = last.checked;
      this.accepted.value = last.checked.results.find(({ verdict }) => verdict === "accepted") ?? null;
    }
  }

  private work(): Work {
    void this.file.sync();
    return { problem: this.id, file: this.file.name, text: this.file.text.peek() };
  }

  /** Marks would point at other lines in a text that has changed since. */
  mark(source: string, marks: LineMark[]): void {
    if (source === this.file.text.peek()) this.marks.value = marks;
  }

  private begin(tab: ConsoleTab): Work {
    this.run.cancel();
    this.submit.cancel();
    this.why.clear();
    this.marks.value = [];
    this.consoleTab.value = tab;
    return this.work();
  }

  prepare(): void {
    void this.preparing.start((listening) => call("prepare", this.work(), listening));
  }

  async startRun(): Promise<void> {
    const [work, texts] = [this.begin("run"), this.cases.all.peek().map(({ input }) => input)];
    const tried = await this.run.start(async (listening) => ({
      ...(await call("run", { work, inputs: texts }, listening)),
      texts,
    }));
    if (tried && !tried.unwritten)
      this.mark(work.text, tried.inputs.flatMap(({ result }) => errorMarks(result)).slice(0, 1));
  }

  async startSubmit(): Promise<void> {
    const work = this.begin("submit");
    this.accepted.value = null;
    const checked = await this.submit.start((listening) => call("submit", work, listening), {
      onEvent: (event) => {
        if (event.event === "accepted") this.accepted.value = event.result;
      },
    });
    if (checked) store(LAST_SUBMISSION, { work, checked }, "sessionStorage");
    const result = checked?.results[0];
    if (result?.verdict === "accepted" && result.pace?.verdict !== "slower") this.isDone.value = true;
    this.mark(work.text, errorMarks(result));
  }

  async askWhy(): Promise<void> {
    const work = this.work();
    const found = await this.why.start(async (listening) => ({
      ...(await call("why", work, listening)),
      source: work.text,
    }));
    const lines = found?.results[0].fault?.lines;
    if (lines)
      this.mark(
        work.text,
        lines.map((line) => ({ line, kind: "fault" })),
      );
  }

  /** With no input, it is the smallest that fails. */
  startTrace(input: string | null): void {
    const work = this.work();
    this.tracedInput = input;
    setFields({ tab: "trace" });
    void this.trace.start(async (listening) => ({
      ...(await call("trace", { work, input }, listening)),
      source: work.text,
    }));
  }

  /** What was in the editor goes into a copy. */
  async putInEditor(text: string): Promise<void> {
    const copy = await call("keep_copy", { file: this.file.name, text: this.file.text.peek() });
    this.file.type(text);
    tell(`What was in the editor is kept as ${copy.file}.`);
  }

  /** The calls that run the learner's code. */
  cancel(): void {
    for (const task of [this.run, this.submit, this.why, this.trace, this.compare]) task.cancel();
  }

  close(): void {
    this.cancel();
    for (const task of [this.lesson, this.walk, this.preparing]) task.cancel();
  }
}
