// A judged file: its verdict, its smallest failure, and what kata can say of that.

import type { ComponentChildren, JSX } from "preact";
import type { LineMark } from "../editor/marks";
import { Icon } from "../parts/Icon";
import { Notes, Words } from "../parts/Notice";
import type { CaseResult, Pace, SolutionResult, Verdict } from "../types";
import { count, duration, isFailure, sentence, spelt } from "../words";
import { Case } from "./Case";

const toneOf = (verdict: Verdict): string => (verdict === "accepted" ? "good" : isFailure(verdict) ? "bad" : "unsure");

export const shownFailure = (result: SolutionResult): CaseResult | undefined =>
  result.smaller_failure ??
  result.cases.find((it) => isFailure(it.verdict)) ??
  result.cases.find((it) => it.verdict === "not-judged");

/** The line of a compile error or a crash. */
export function errorMarks(result: SolutionResult | null | undefined): LineMark[] {
  if (!result) return [];
  const failure = shownFailure(result);
  const [line, message] = failure ? [failure.line, failure.message] : [result.line, result.headline];
  return line ? [{ line, kind: "error", message: message.split("\n")[0]?.replace(/^\S+:\d+(:\d+)?: /, "") }] : [];
}

export function VerdictIcon({ verdict }: { verdict: Verdict }): JSX.Element {
  const name = verdict === "accepted" ? "check" : isFailure(verdict) ? "cross" : "tried";
  return (
    <span class={toneOf(verdict)}>
      <Icon name={name} label={spelt(verdict)} />
    </span>
  );
}

interface HeadingProps {
  verdict: Verdict;
  title?: string;
  detail?: string;
  /** Buttons. */
  children?: ComponentChildren;
}

export function Heading({ verdict, title, detail, children }: HeadingProps): JSX.Element {
  return (
    <div class="verdict">
      <h3 class={toneOf(verdict)}>{title ?? spelt(verdict)}</h3>
      <span class="soft">{detail}</span>
      {children && <div class="actions">{children}</div>}
    </div>
  );
}

export function ResultHeading({
  result,
  children,
}: {
  result: SolutionResult;
  children?: ComponentChildren;
}): JSX.Element {
  const { verdict, passed, total, examples_only, cases } = result;
  const tally = `${passed} of ${count(total, examples_only ? "example" : "case")} passed`;
  if (verdict !== "accepted")
    return (
      <Heading verdict={verdict} detail={verdict === "compile-error" ? "" : tally}>
        {children}
      </Heading>
    );
  if (examples_only)
    return (
      <Heading verdict={verdict} title="Passes the examples" detail="The website will try many more.">
        {children}
      </Heading>
    );
  const time = duration(cases.reduce((sum, it) => sum + it.time_ns, 0));
  return (
    <Heading verdict={verdict} detail={`${tally} in ${time}`}>
      {children}
    </Heading>
  );
}

/** What went wrong in a few words, and then the causes. */
export function Causes({ result, failure }: { result: SolutionResult; failure?: CaseResult }): JSX.Element {
  const message = failure?.message ?? result.message;
  const isPlain = result.verdict === "compile-error" || result.verdict === "runtime-error";
  return (
    <>
      {message &&
        (isPlain ? (
          <pre class="complaint">{message}</pre>
        ) : (
          <p>
            <Words text={sentence(message)} />
          </p>
        ))}
      {result.diagnoses.map(({ kind, likely, message }) => (
        <p key={kind} class="diagnosis">
          <strong>{likely ? "Likely cause" : "Noticed"}</strong> <Words text={message} />
        </p>
      ))}
    </>
  );
}

export function Failure({ result }: { result: SolutionResult }): JSX.Element {
  const failure = shownFailure(result);
  return (
    <>
      <Causes result={result} failure={failure} />
      {failure && <Case result={failure} />}
      <Notes notes={result.notes} />
    </>
  );
}

export function PaceLine({ pace }: { pace: Pace | null }): JSX.Element | null {
  if (!pace) return null;
  const titles = { expected: "Pace", slower: "Slower than expected", "cannot-tell": "Pace" };
  return (
    <p class={`diagnosis pace ${pace.verdict}`}>
      <strong>{titles[pace.verdict]}</strong> {pace.message}{" "}
      {pace.evidence && <span class="soft">{pace.evidence}</span>}
    </p>
  );
}

export function Unwritten(): JSX.Element {
  return (
    <p class="empty">
      The starter is still as it was. Put your solution in place of the placeholder, and run it again.
    </p>
  );
}
