// The inputs that Run tries: the examples, those kept with the problem, and those only jotted down.

import { computed, signal } from "@preact/signals";
import { call } from "../server/call";
import { FOLDER, load, store } from "../storage";
import type { Opened } from "../types";

export interface Input {
  title: string;
  input: string;
  kind: "example" | "kept" | "jotted";
}

const bare = (input: string): string => input.replace(/[\s,]/g, "");

export class Cases {
  readonly chosen = signal(0);
  readonly all;
  private readonly kept;
  private readonly jotted;
  private readonly key: string;

  constructor(private readonly opened: Opened) {
    this.key = `inputs:${FOLDER}:${opened.problem.id}`;
    this.kept = signal(opened.own_cases);
    this.jotted = signal(load<string[]>(this.key) ?? []);
    this.all = computed((): Input[] => [
      ...opened.examples.map(({ input }, at) => ({ title: `Example ${at + 1}`, input, kind: "example" as const })),
      ...this.kept.value.map((input, at) => ({ title: `Case ${at + 1}`, input, kind: "kept" as const })),
      ...this.jotted.value.map((input, at) => ({ title: `Input ${at + 1}`, input, kind: "jotted" as const })),
    ]);
  }

  isKept(input: string): boolean {
    return this.kept.value.some((kept) => bare(kept) === bare(input));
  }

  add(input: string): void {
    this.jot([...this.jotted.value, input]);
    this.chosen.value = this.all.value.length - 1;
  }

  /** An example or a kept case stays as it is, and the change becomes a new input. */
  edit(at: number, input: string): void {
    const place = this.placeAmongJotted(at);
    if (place < 0) this.add(input);
    else this.jot(this.jotted.value.with(place, input));
  }

  async remove(at: number): Promise<void> {
    const { kind, input = "" } = this.all.value[at] ?? {};
    if (kind === "kept") await this.store(input, false);
    else this.jot(this.jotted.value.filter((_, place) => place !== this.placeAmongJotted(at)));
    this.chosen.value = Math.max(0, at - 1);
  }

  async keep(input: string): Promise<void> {
    await this.store(input, true);
    this.jot(this.jotted.value.filter((jotted) => jotted !== input));
    this.chosen.value = this.opened.examples.length + this.kept.value.length - 1;
  }

  private async store(input: string, keep: boolean): Promise<void> {
    this.kept.value = (await call("keep_case", { problem: this.opened.problem.id, input, keep })).inputs;
  }

  private placeAmongJotted(at: number): number {
    return at - this.opened.examples.length - this.kept.value.length;
  }

  private jot(inputs: string[]): void {
    this.jotted.value = inputs;
    store(this.key, inputs.length > 0 ? inputs : null);
  }
}
