// What a call has to say besides its result.

import type { JSX } from "preact";
import type { Task } from "../server/task";
import { sentence } from "../words";

/** kata's messages put names between backticks. */
export function Words({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`\n]*)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}

export function Notice({ text, isError }: { text: string; isError?: boolean }): JSX.Element {
  // A terminal has another way to paste.
  const [said = "", how] = sentence(text).split(/(?<=To practise (?:one|it), )paste its statement/i);
  return (
    <p class={isError ? "notice error" : "notice"} role={isError ? "alert" : undefined}>
      <Words text={said} />
      {how && <a href="/paste">paste it.</a>}
    </p>
  );
}

export const Notes = ({ notes }: { notes?: string[] }): JSX.Element => (
  <>
    {notes?.map((note) => (
      <Notice key={note} text={note} />
    ))}
  </>
);

/** Its progress or its error. With `doing`, the wait is shown, and can be cancelled. */
export function Outlook<Result>({ task, doing }: { task: Task<Result>; doing?: string }): JSX.Element | null {
  const [progress, error] = [task.progress.value, task.error.value];
  if (error) return <Notice text={error} isError />;
  if (!progress || !doing) return null;
  return (
    <div class="working" role="status">
      <span>{progress.doing || doing}…</span>
      <button type="button" class="quiet" onClick={() => task.cancel()}>
        Cancel
      </button>
      <div class={progress.share ? "meter" : "meter endless"}>
        <i style={{ width: `${100 * (progress.share || 0.3)}%` }} />
      </div>
    </div>
  );
}

export function Meter({ share }: { share: number }): JSX.Element {
  return (
    <span class="meter">
      <i style={{ width: `${100 * share}%` }} />
    </span>
  );
}

export function Level({ level }: { level: string | null }): JSX.Element {
  return (
    <span class="level" data-level={level}>
      {level}
    </span>
  );
}
