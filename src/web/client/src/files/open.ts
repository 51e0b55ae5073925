// The files that this tab has open. One with unsaved text stays, whichever page is shown.

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { tell } from "../parts/Toasts";
import { call, connection } from "../server/call";
import type { FileText } from "../types";
import { type Draft, saveDraft, takeOrphans } from "./drafts";
import { OpenFile } from "./file";

const LOOK_EVERY_MS = 700;

export const openFiles = signal<OpenFile[]>([]);
const shown = new Set<OpenFile>();

const find = (name: string): OpenFile | undefined => openFiles.peek().find((file) => file.name === name);

/** `content` is that of the file when the problem was opened. */
export function useFile(name: string, content: FileText): OpenFile {
  const file = useMemo(() => find(name) ?? new OpenFile(name, content), [name]);
  // With the render itself, or a draft of the same file could slip in before, and this one would go unwatched.
  useLayoutEffect(() => {
    shown.add(file);
    if (!find(name)) openFiles.value = [...openFiles.peek(), file];
    return () => {
      shown.delete(file);
      void file.sync();
    };
  }, [file]);
  return file;
}

async function adopt(draft: Draft): Promise<boolean> {
  const opened = find(draft.file);
  if (!opened) {
    const file = OpenFile.fromDraft(draft);
    openFiles.value = [...openFiles.peek(), file];
    return file.isSafe;
  }
  // The file is being edited here, so the draft goes into it only if nothing has happened since.
  if ((await saveDraft(draft)).outcome === "saved") return true;
  const { file, text } = draft;
  const copy = await call("keep_copy", { file, text });
  tell(`A tab that has closed had another version of ${file}. It is kept as ${copy.file}.`);
  return true;
}

export const recoverDrafts = (): Promise<void> => takeOrphans(adopt).catch(() => {});

async function look(): Promise<void> {
  const isWanted = (file: OpenFile): boolean => shown.has(file) || file.state.peek().kind !== "saved";
  if (!openFiles.peek().every(isWanted)) openFiles.value = openFiles.peek().filter(isWanted);
  await Promise.all(openFiles.peek().map((file) => (!document.hidden || file.isChanged ? file.sync() : null)));
  if (connection.peek() === "up") await recoverDrafts();
  else if (!document.hidden) await call("overview", {}).catch(() => {});
}

export function keepFilesInStep(): void {
  const again = (): void => void look().finally(() => setTimeout(again, LOOK_EVERY_MS));
  setTimeout(again, LOOK_EVERY_MS);
  addEventListener("focus", () => void look());
  addEventListener("blur", () => void look());
  addEventListener("pagehide", () => {
    for (const file of openFiles.peek()) file.saveAtOnce();
  });
  addEventListener("beforeunload", (event) => {
    // A private window forgets its drafts.
    const isAtRisk = (file: OpenFile): boolean =>
      file.isChanged && (!file.isSafe || file.state.peek().kind !== "saving");
    if (openFiles.peek().some(isAtRisk)) event.preventDefault();
  });
}
