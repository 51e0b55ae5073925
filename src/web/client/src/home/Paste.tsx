import type { JSX } from "preact";
import { Page } from "../parts/Header";
import { Outlook } from "../parts/Notice";
import { Select } from "../parts/Select";
import { tell } from "../parts/Toasts";
import { go, problemLink, useTitle } from "../router";
import { call, type Given } from "../server/call";
import { useTask } from "../server/task";
import { remembered } from "../storage";
import type { Language } from "../types";
import { ALL_LANGUAGES, LANGUAGES, sentence } from "../words";

const statement = remembered("pasted statement", "");
const code = remembered("pasted code", "");
const language = remembered<Language>("pasted language", "python");

export function Paste(): JSX.Element {
  useTitle("Paste a problem");
  const task = useTask<Given<"paste">>();
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const request = { statement: statement.value, code: code.value, language: language.value };
    const pasted = await task.start((listening) => call("paste", request, listening));
    if (!pasted) return;
    [statement.value, code.value] = ["", ""];
    for (const note of pasted.notes) tell(sentence(note));
    if (pasted.was_known) tell("kata has this problem already.");
    go(problemLink(pasted.problem, { file: pasted.file }));
  };
  return (
    <Page>
      <h1>Paste a problem</h1>
      <p class="soft">It is judged on its examples, and is listed and reviewed like the others.</p>
      <form onSubmit={submit}>
        <div class="halves">
          <label class="field">
            <span>The statement, from its title to its constraints</span>
            <textarea
              required
              rows={16}
              value={statement.value}
              placeholder={"Example 1:\n\nInput: nums = [4,1,3], k = 4\nOutput: 2"}
              onInput={(event) => (statement.value = event.currentTarget.value)}
            />
          </label>
          <label class="field">
            <span>The website's starter code, or your solution</span>
            <textarea
              required
              class="code"
              rows={16}
              spellcheck={false}
              value={code.value}
              onInput={(event) => (code.value = event.currentTarget.value)}
            />
          </label>
        </div>
        <div class="fields">
          <Select
            label="The code is in"
            options={ALL_LANGUAGES.map((it): [Language, string] => [it, LANGUAGES[it].title])}
            value={language.value}
            onChoose={(it) => (language.value = it ?? "python")}
          />
          <button type="submit" class="primary">
            Add it and start
          </button>
        </div>
        <Outlook task={task} doing="Reading" />
      </form>
    </Page>
  );
}
