// Asks the server. An answer is a line of JSON for each event, and last the result.

import { signal } from "@preact/signals";
import { field, setFields } from "../router";
import { load, store } from "../storage";
import type { Calls, Failure, RunEvent } from "../types";

export type Given<Name extends keyof Calls> = Calls[Name][1] & { notes: string[] };

export interface Listening {
  signal?: AbortSignal;
  onEvent?: (event: RunEvent) => void;
  /** Browsers allow that up to 64 KiB. */
  outlivesTab?: boolean;
}

type Line<Result> = { event: RunEvent } | { result: Result } | { error: Failure };

/** With "locked", a server answers, but it has been started again and has a new secret. */
export const connection = signal<"up" | "gone" | "locked">("up");

// It is kept by origin, so no other port sees it, and a new tab hands a new one to the old tabs.
const firstSecret = field("token");
if (firstSecret) {
  store("secret", firstSecret);
  setFields({ token: null });
}

export class Refusal extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export async function call<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name][0],
  { signal, onEvent, outlivesTab }: Listening = {},
): Promise<Given<Name>> {
  try {
    const headers = { authorization: `Bearer ${load("secret") ?? firstSecret}` };
    const body = JSON.stringify(request);
    const response = await fetch(`/calls/${name}`, { method: "POST", headers, body, signal, keepalive: outlivesTab });
    connection.value = response.status === 401 ? "locked" : "up";
    if (!response.ok || !response.body) throw new Refusal(await response.text());
    let last: Line<Given<Name>> | undefined;
    for await (const text of lines(response.body)) {
      last = JSON.parse(text);
      if (last && "event" in last) onEvent?.(last.event);
    }
    if (last && "result" in last) return last.result;
    if (last && "error" in last) throw new Refusal(last.error.message);
    throw new Error("the answer was cut short");
  } catch (error) {
    if (error instanceof Refusal || signal?.aborted) throw error;
    connection.value = "gone";
    throw new Error("kata is not running; start `kata web` again");
  }
}

async function* lines(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const whole = (rest + decoder.decode(read.value, { stream: true })).split("\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
}
