import type { JSX } from "preact";
import { EditorBar } from "../editor/EditorBar";
import { Select } from "../parts/Select";
import { orTell } from "../parts/Toasts";
import { go, problemLink } from "../router";
import type { Language } from "../types";
import { ALL_LANGUAGES, LANGUAGES } from "../words";
import type { Sitting } from "./sitting";

export function FileBar({ sitting }: { sitting: Sitting }): JSX.Element {
  const { id, opened, file, language, isDone } = sitting;
  const offered = ALL_LANGUAGES.filter((it) => it === language || opened.languages.includes(it));
  const review = (isDone.value || opened.status === "solved") && (
    <a class="button quiet" href={problemLink(id, { review: 1 })} title="Solve it again, in a new file">
      Start afresh
    </a>
  );
  const { starter } = opened;
  const reset = starter !== null && starter !== file.text.value && (
    <button
      type="button"
      class="quiet"
      title="Back to the starter"
      onClick={() => orTell(sitting.putInEditor(starter))}
    >
      Reset
    </button>
  );
  return (
    <EditorBar file={file} tools={review || reset}>
      <Select
        label="Language"
        isBare
        options={offered.map((it): [Language, string] => [it, LANGUAGES[it].title])}
        value={language}
        onChoose={(lang) => go(problemLink(id, { lang }))}
      />
      {opened.files.length > 1 ? (
        <Select
          label="File"
          isBare
          options={opened.files.map((name): [string, string] => [name, name])}
          value={file.name}
          onChoose={(name) => go(problemLink(id, { file: name }))}
        />
      ) : (
        <span class="file-name" title="It is in the folder of kata web, and any editor can open it">
          {file.name}
        </span>
      )}
    </EditorBar>
  );
}
