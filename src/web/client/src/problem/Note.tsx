import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Notice } from "../parts/Notice";
import { call, connection, type Given, messageOf } from "../server/call";
import { useTask } from "../server/task";
import { load, store } from "../storage";
import { Spoiler } from "./Spoiler";
import type { Sitting } from "./sitting";

const SAVE_AFTER_MS = 400;

/** What has been typed and is not yet stored, with the note that it was made from. */
interface Draft {
  text: string;
  base: string;
}

export function Note({ sitting }: { sitting: Sitting }): JSX.Element {
  const [task, isShown] = [useTask<Given<"note">>(), useSignal(false)];
  useEffect(() => void task.start((listening) => call("note", { problem: sitting.id, text: null }, listening)), []);
  const given = task.result.value;
  if (given && (given.note === null || isShown.value || sitting.isDone.value))
    return <NoteField problem={sitting.id} stored={given.note ?? ""} />;
  return (
    <Spoiler
      sitting={sitting}
      task={task}
      load={() => (isShown.value = true)}
      warning="Your note may give this review away. It is shown once you have solved the problem."
    >
      <button type="button" onClick={() => (isShown.value = true)}>
        Show it now
      </button>
    </Spoiler>
  );
}

function NoteField({ problem, stored }: { problem: string; stored: string }): JSX.Element {
  const key = `note:${problem}`;
  const draft = useSignal(load<Draft>(key) ?? { text: stored, base: stored });
  const [error, turn] = [useSignal<string | null>(null), useRef(Promise.resolve())];
  const change = (changed: Partial<Draft>): void => {
    draft.value = { ...draft.peek(), ...changed };
    store(key, draft.peek().text.trim() === draft.peek().base ? null : draft.peek());
  };
  const saveNow = async (): Promise<void> => {
    if (draft.peek().text.trim() === draft.peek().base) return;
    const present = (await call("note", { problem, text: null })).note ?? "";
    // One that was written elsewhere meanwhile is kept too.
    if (present !== draft.peek().base && !draft.peek().text.includes(present))
      change({ text: `${draft.peek().text}\n\n${present}` });
    change({ base: (await call("note", { problem, text: draft.peek().text })).note ?? "" });
  };
  const save = (): void => {
    turn.current = turn.current.then(async () => {
      error.value = await saveNow().then(() => null, messageOf);
    });
  };
  useEffect(() => {
    const timer = setTimeout(save, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [draft.value.text, connection.value]);
  useEffect(() => save, []);
  const isSaved = draft.value.text.trim() === draft.value.base;
  return (
    <>
      <textarea
        class="note"
        aria-label="Your note"
        rows={10}
        placeholder="What should you remember next time?"
        value={draft.value.text}
        onInput={(event) => change({ text: event.currentTarget.value })}
      />
      {error.value ? (
        <Notice text={error.value} isError />
      ) : (
        <p class="soft">{isSaved ? "It is shown after each review, and never before." : "Saving…"}</p>
      )}
    </>
  );
}
