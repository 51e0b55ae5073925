import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Difference, Listing } from "../editor/Listing";
import { Outlook } from "../parts/Notice";
import { orTell } from "../parts/Toasts";
import { VerdictIcon } from "../results/Verdict";
import { go, problemLink } from "../router";
import { call } from "../server/call";
import { useLoad } from "../server/task";
import type { Attempt, Verdict } from "../types";
import { isLanguage, LANGUAGES, moment, spelt } from "../words";
import type { Sitting } from "./sitting";

const SHOWN = 50;

export function AttemptLine({ attempt: { verdict, passed, total, language, at } }: { attempt: Attempt }): JSX.Element {
  return (
    <>
      <span>
        <VerdictIcon verdict={verdict as Verdict} /> {spelt(verdict)}
      </span>
      <span class="soft">
        {passed}/{total}
      </span>
      <span class="soft">{isLanguage(language) ? LANGUAGES[language].title : language}</span>
      <span class="soft">{moment(at)}</span>
    </>
  );
}

export function Attempts({ sitting }: { sitting: Sitting }): JSX.Element {
  const past = useLoad(
    (listening) => call("history", { problem: sitting.id, limit: SHOWN }, listening),
    [sitting.submit.result.value],
  );
  const [attempts, chosen] = [past.result.value?.attempts.toReversed(), useSignal<number | null>(null)];
  if (!attempts) return <Outlook task={past} />;
  if (attempts.length === 0) return <p class="empty">Each submission is kept here, with its code.</p>;
  return (
    <ol class="attempts">
      {attempts.map((attempt) => (
        <li key={attempt.id}>
          <button
            type="button"
            class="row"
            aria-expanded={chosen.value === attempt.id}
            onClick={() => (chosen.value = chosen.value === attempt.id ? null : attempt.id)}
          >
            <AttemptLine attempt={attempt} />
          </button>
          {chosen.value === attempt.id && <Source sitting={sitting} attempt={attempt} />}
        </li>
      ))}
    </ol>
  );
}

function Source({ sitting, attempt }: { sitting: Sitting; attempt: Attempt }): JSX.Element {
  const { id, file, language: own } = sitting;
  const task = useLoad((listening) => call("source", { attempt: attempt.id }, listening), [attempt.id]);
  const [source, present] = [task.result.value?.source, file.text.value];
  const [language, showsChanges] = [isLanguage(attempt.language) ? attempt.language : own, useSignal(false)];
  if (source === undefined) return <Outlook task={task} />;
  const restore = async (): Promise<void> => {
    if (language !== own) {
      const kept = await call("keep", { file: file.name.replace(/\w+$/, LANGUAGES[language].ending), text: source });
      return go(problemLink(id, { file: kept.file }));
    }
    await sitting.putInEditor(source);
  };
  const canDiffer = language === own && source !== present;
  return (
    <div class="source">
      <div class="actions">
        {source !== present && (
          <button type="button" onClick={() => orTell(restore())}>
            Restore
          </button>
        )}
        {canDiffer && (
          <button
            type="button"
            class="quiet"
            aria-pressed={showsChanges.value}
            onClick={() => (showsChanges.value = !showsChanges.value)}
          >
            Changes since
          </button>
        )}
        {source === present && <span class="soft">This is what the editor has.</span>}
      </div>
      {canDiffer && showsChanges.value ? (
        <Difference before={source} after={present} language={language} />
      ) : (
        <Listing text={source} language={language} />
      )}
    </div>
  );
}
