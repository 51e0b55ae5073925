import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { Notice } from "../parts/Notice";
import { adviceFor, findToolchains, toolchains } from "../server/toolchains";
import { pickedLanguage } from "../settings";
import type { Language } from "../types";
import { ALL_LANGUAGES, LANGUAGES } from "../words";

export function Languages({ usual, folder }: { usual: Language | null; folder: string }): JSX.Element {
  const [isKnown, asked] = [toolchains() !== null, useSignal<Language | null>(null)];
  const chosen = pickedLanguage.value ?? usual ?? "python";
  // A newcomer who has no Python starts in a language that works.
  if (!usual && adviceFor(chosen)) pickedLanguage.value = ALL_LANGUAGES.find((it) => !adviceFor(it)) ?? null;
  const advice = asked.value && adviceFor(asked.value);
  return (
    <section class="languages">
      <div class="actions">
        <span class="soft">Write in</span>
        {ALL_LANGUAGES.map((language) =>
          adviceFor(language) ? (
            <button
              key={language}
              type="button"
              class="chip missing"
              title="It is not installed. See how to get it."
              onClick={() => (asked.value = language)}
            >
              <Icon name="plus" />
              Get {LANGUAGES[language].title}
            </button>
          ) : (
            <button
              key={language}
              type="button"
              class="chip"
              aria-pressed={language === chosen}
              onClick={() => (pickedLanguage.value = language)}
            >
              <span class={isKnown ? "good" : "soft"}>
                <Icon name={isKnown ? "check" : "tried"} label={isKnown ? "It works here" : undefined} />
              </span>
              {LANGUAGES[language].title}
            </button>
          ),
        )}
      </div>
      <span class="soft folder" title={folder}>
        Your files are in {folder}
      </span>
      {asked.value && (
        <Dialog
          title={`${LANGUAGES[asked.value].title} ${advice ? "does not work here yet" : "works now"}`}
          onClose={() => (asked.value = null)}
        >
          {advice && (
            <>
              <Notice text={advice} />
              <button type="button" onClick={findToolchains}>
                Look again
              </button>
            </>
          )}
        </Dialog>
      )}
    </section>
  );
}
