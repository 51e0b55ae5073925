import type { JSX } from "preact";
import { Icon } from "../parts/Icon";
import { orTell, tell } from "../parts/Toasts";
import { go, link, problemLink } from "../router";
import { call } from "../server/call";
import type { Filter, Next } from "../types";

export const ANY: Filter = { list: null, topic: null, level: null };

/** A problem that has been solved comes up only for review. */
export function nextLink({ problem, status, mock_minutes }: Next): string {
  if (mock_minutes) return link("/mock", { problem, minutes: mock_minutes });
  return problemLink(problem, { review: status === "solved" ? 1 : null });
}

export function NextButton({ current, isQuiet }: { current?: string; isQuiet?: boolean }): JSX.Element {
  const goOn = async (): Promise<void> => {
    const next = (await orTell(call("next", { filter: ANY, random: false })))?.next;
    if (next && next.problem === current && !next.mock_minutes)
      tell("This one is next. To do another first, pick it from the list.");
    else if (next) go(nextLink(next));
  };
  return (
    <button type="button" class={isQuiet ? "quiet" : "primary"} onClick={goOn}>
      {isQuiet ? "Next" : "Next problem"}
      <Icon name="next" />
    </button>
  );
}
