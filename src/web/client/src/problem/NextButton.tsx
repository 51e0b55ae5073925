import type { JSX } from "preact";
import { Icon } from "../parts/Icon";
import { orTell } from "../parts/Toasts";
import { go, link, problemLink } from "../router";
import { call, type Given } from "../server/call";
import type { Filter, Next } from "../types";

export const ANY: Filter = { list: null, topic: null, level: null };

/** Or else two unsolved problems would lead only to each other. */
let passedOver = new Set<string>();

/** A problem that has been solved comes up only for review. */
export function nextLink({ problem, status, mock_minutes }: Next): string {
  if (mock_minutes) return link("/mock", { problem, minutes: mock_minutes });
  return problemLink(problem, { review: status === "solved" ? 1 : null });
}

export function NextButton({ current, isQuiet }: { current?: string; isQuiet?: boolean }): JSX.Element {
  const goOn = async (): Promise<void> => {
    const ask = (): Promise<Given<"next">> => call("next", { filter: ANY, random: false, besides: [...passedOver] });
    if (current) passedOver.add(current);
    const comeRound = (): Promise<Given<"next">> => {
      passedOver = new Set(current ? [current] : []);
      return ask();
    };
    const next = (await orTell(ask().catch(comeRound)))?.next;
    if (next) go(nextLink(next));
  };
  return (
    <button type="button" class={isQuiet ? "quiet" : "primary"} onClick={goOn}>
      {isQuiet ? "Next" : "Next problem"}
      <Icon name="next" />
    </button>
  );
}
