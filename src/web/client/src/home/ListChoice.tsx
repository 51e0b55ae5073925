// Chooses one of the pack's lists, or one of the learner's own, which is a file in the folder.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../parts/Dialog";
import { Outlook } from "../parts/Notice";
import { Select } from "../parts/Select";
import { call } from "../server/call";
import { useTask } from "../server/task";
import type { FileName, FolderOverview } from "../types";
import { capitalised } from "../words";

/** No file has this name. */
const ADD = "/add";
const TITLES = new Map([
  ["blind75", "Blind 75"],
  ["neetcode150", "NeetCode 150"],
]);

export const listTitle = (name: string): string => TITLES.get(name) ?? (name.includes(".") ? name : capitalised(name));

interface Props {
  overview: FolderOverview;
  value: string | null;
  onChoose: (name: string | null) => void;
  isBare?: boolean;
}

export function ListChoice({ overview, value, onChoose, isBare }: Props): JSX.Element {
  const isAdding = useSignal(false);
  const names = new Set([...overview.lists, ...overview.list_files, ...(value ? [value] : [])]);
  const options: [string, string][] = [
    ["", "All problems"],
    ...[...names].map((name): [string, string] => [name, listTitle(name)]),
    [ADD, "Add a list of your own…"],
  ];
  const choose = (name: string | null): void => {
    isAdding.value = name === ADD;
    if (name !== ADD) onChoose(name);
  };
  return (
    <>
      <Select label="List" isBare={isBare} options={options} value={isAdding.value ? ADD : value} onChoose={choose} />
      {isAdding.value && (
        <Dialog title="A list of your own" onClose={() => (isAdding.value = false)}>
          <NewList onAdd={choose} />
        </Dialog>
      )}
    </>
  );
}

function NewList({ onAdd }: { onAdd: (name: string) => void }): JSX.Element {
  const [text, file, task] = [useSignal(""), useSignal("my-list.txt"), useTask<FileName>()];
  const read = (chosen: File | undefined): void => {
    if (!chosen) return;
    // Unlike `text()`, this heeds a byte-order mark.
    const reader = Object.assign(new FileReader(), { onload: () => (text.value = String(reader.result)) });
    reader.readAsText(chosen);
    file.value = chosen.name;
  };
  const add = async (): Promise<void> => {
    const kept = await task.start((listening) =>
      call("keep", { file: file.value, text: text.value.replace(/\r\n?/g, "\n") }, listening),
    );
    if (kept) onAdd(kept.file);
  };
  return (
    <>
      <label class="field">
        <span>Numbers, titles or addresses, one on each line</span>
        <textarea
          class="code"
          rows={8}
          placeholder={"322\nWord Break"}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      <label class="field">
        <span>Or a text file, a Markdown checklist or a CSV</span>
        <input type="file" accept=".txt,.md,.csv,.tsv" onChange={(event) => read(event.currentTarget.files?.[0])} />
      </label>
      <Outlook task={task} />
      <div class="actions">
        <button type="button" class="primary" disabled={!text.value.trim()} onClick={add}>
          Keep it as {file.value}
        </button>
        <span class="soft">It is a file in your folder, which you can edit, rename or delete.</span>
      </div>
    </>
  );
}
