import type { JSX } from "preact";
import { Frame } from "../parts/Frame";
import { Notes, Outlook } from "../parts/Notice";
import { Claims } from "../results/Claims";
import { call, Refusal } from "../server/call";
import type { Sitting } from "./sitting";

export function Compare({ sitting: { id: problem, file, compare } }: { sitting: Sitting }): JSX.Element {
  const start = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const claims = (name: string): string[] => [String(form.get(name)).trim()].filter(Boolean);
    void compare.start(async (listening) => {
      await file.sync();
      if (file.isChanged) throw new Refusal(`${file.name} must be saved before it can be compared`);
      return call(
        "compare",
        { problem, file: file.name, time_claims: claims("time"), space_claims: claims("space") },
        listening,
      );
    });
  };
  const report = compare.result.value;
  return (
    <>
      <form class="fields" onSubmit={start}>
        <label class="field">
          <span>Your time is</span>
          <input name="time" class="code" placeholder="O(n log n)" autocomplete="off" />
        </label>
        <label class="field">
          <span>Your space is</span>
          <input name="space" class="code" placeholder="O(n)" autocomplete="off" />
        </label>
        <button type="submit" class="primary">
          Measure
        </button>
      </form>
      <Outlook task={compare} doing="Timing" />
      <Notes notes={report?.notes} />
      <Claims claims={report?.claims ?? []} />
      {report && <Frame title="Comparison" address={report.address} />}
      {!report && !compare.progress.value && (
        <p class="empty">
          kata times your code beside the references as the input grows, and tests what you claim. It takes about ten
          seconds.
        </p>
      )}
    </>
  );
}
