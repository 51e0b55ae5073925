import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Outlook } from "../parts/Notice";
import type { Task } from "../server/task";
import type { Sitting } from "./sitting";

interface Props<Result> {
  sitting: Sitting;
  task: Task<Result>;
  load: () => void;
  warning: string;
  /** The buttons that ask for it. */
  children: ComponentChildren;
}

/** In place of what would give the problem away, until that is asked for or the problem is solved. */
export function Spoiler<Result>({ sitting, task, load, warning, children }: Props<Result>): JSX.Element {
  const isDone = sitting.isDone.value;
  useEffect(() => {
    if (isDone && !task.progress.peek()) load();
  }, [isDone]);
  if (task.progress.value) return <Outlook task={task} doing="Loading" />;
  return (
    <div class="empty">
      <Outlook task={task} />
      {!isDone && <p>{warning}</p>}
      <div class="actions">{children}</div>
    </div>
  );
}
