// A call as the page shows it: its progress, and then its result or its error.

import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { RunEvent } from "../types";
import { connection, type Listening, messageOf } from "./call";

export interface Progress {
  doing: string;
  share: number | null;
}

export class Task<Result> {
  readonly result = signal<Result | null>(null);
  readonly error = signal<string | null>(null);
  /** Null unless it is running. */
  readonly progress = signal<Progress | null>(null);
  private control: AbortController | null = null;

  /** In place of one that is running. Gives null if it failed or was cancelled. */
  async start(
    work: (listening: Listening) => Promise<Result>,
    options: { keepsResult?: boolean; onEvent?: (event: RunEvent) => void } = {},
  ): Promise<Result | null> {
    this.cancel();
    const control = new AbortController();
    this.control = control;
    batch(() => {
      if (!options.keepsResult) this.result.value = null;
      this.error.value = null;
      this.progress.value = { doing: "", share: null };
    });
    const onEvent = (event: RunEvent): void => {
      if (control.signal.aborted) return;
      if (event.event === "progress") this.progress.value = event;
      options.onEvent?.(event);
    };
    const [result, error] = await work({ signal: control.signal, onEvent }).then(
      (result) => [result, null] as const,
      (error) => [null, messageOf(error)] as const,
    );
    if (control.signal.aborted) return null;
    batch(() => {
      this.result.value = result;
      this.error.value = error;
      this.progress.value = null;
    });
    return result;
  }

  cancel(): void {
    this.control?.abort();
    this.progress.value = null;
  }

  clear(): void {
    this.cancel();
    this.result.value = null;
    this.error.value = null;
  }
}

/** It is cancelled when its component goes. */
export function useTask<Result>(): Task<Result> {
  const task = useMemo(() => new Task<Result>(), []);
  useEffect(() => () => task.cancel(), [task]);
  return task;
}

/** Starts at once, whenever one of `keys` changes, and after a failure when the server is back. */
export function useLoad<Result>(work: (listening: Listening) => Promise<Result>, keys: unknown[]): Task<Result> {
  const task = useTask<Result>();
  const isUp = connection.value === "up";
  // Not in an effect, which would wait for the first paint.
  useMemo(() => void queueMicrotask(() => task.start(work, { keepsResult: true })), keys);
  useEffect(() => {
    if (isUp && task.error.peek()) void task.start(work);
  }, [isUp]);
  return task;
}
