import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { messageOf } from "../server/call";
import { sentence } from "../words";
import { Words } from "./Notice";

const SHOWN_MS = 8000;

const said = signal<string[]>([]);

/** For what has happened somewhere that is not in sight. */
export function tell(text: string): void {
  said.value = [...said.peek().filter((old) => old !== text), text];
  setTimeout(() => (said.value = said.peek().filter((old) => old !== text)), SHOWN_MS);
}

/** For a small action that has no place of its own for an error. */
export const orTell = <T,>(work: Promise<T>): Promise<T | null> =>
  work.catch((error) => {
    tell(sentence(messageOf(error)));
    return null;
  });

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" role="status">
      {said.value.map((text) => (
        <p key={text}>
          <Words text={text} />
        </p>
      ))}
    </div>
  );
}
