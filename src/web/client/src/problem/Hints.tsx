import type { JSX } from "preact";
import { Words } from "../parts/Notice";
import { orTell, tell } from "../parts/Toasts";
import { call } from "../server/call";
import { sentence } from "../words";
import type { Sitting } from "./sitting";

export function HintList({
  hints,
  total,
  onMore,
}: {
  hints: string[];
  total: number;
  onMore: () => void;
}): JSX.Element {
  const isLeft = hints.length < total;
  return (
    <>
      <div aria-live="polite">
        {hints.map((hint, at) => (
          <div key={hint} class="hint">
            <h4>
              Hint {at + 1} of {total}
            </h4>
            <p>
              <Words text={hint} />
            </p>
          </div>
        ))}
      </div>
      <div class={hints.length > 0 ? "actions" : "empty"}>
        {hints.length === 0 && (
          <p>Hints go from a nudge to nearly the answer. They count as help, so the problem comes back sooner.</p>
        )}
        <button type="button" aria-disabled={!isLeft} onClick={() => isLeft && onMore()}>
          {hints.length === 0 ? "Show a hint" : isLeft ? "Show another" : "There are no more"}
        </button>
      </div>
    </>
  );
}

export function Hints({ sitting: { id, hints, opened } }: { sitting: Sitting }): JSX.Element {
  const more = async (): Promise<void> => {
    const given = await orTell(call("hint", { problem: id }));
    for (const note of given?.notes ?? []) tell(sentence(note));
    if (given) hints.value = given.hints;
  };
  return <HintList hints={hints.value} total={opened.problem.hints} onMore={more} />;
}
