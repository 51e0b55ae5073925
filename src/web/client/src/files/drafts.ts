// What has been typed and is not yet in its file, so that a reload or a crash cannot lose it.

import { call } from "../server/call";
import { FOLDER, load, store, storedKeys } from "../storage";
import type { Stored } from "../types";

export interface Draft {
  file: string;
  text: string;
  /** The version of the file that it was made from. */
  base: string | null;
  /** Texts whose saves may have been done, though no answer came. */
  sent: string[];
}

const START = `draft:${FOLDER}:`;
const TAB = crypto.randomUUID();

// The browser lets go of a lock when its tab goes, however that happens.
void navigator.locks.request(TAB, () => new Promise(() => {}));

/** Null removes it. Tells whether that worked. */
export const storeDraft = (file: string, draft: Draft | null): boolean => store(`${START}${TAB}:${file}`, draft);

/** Over its base, or over an earlier save of its own. */
export async function saveDraft({ file, text, base, sent }: Draft): Promise<Stored> {
  const stored = await call("save", { file, text, base });
  if (stored.outcome === "saved" || !sent.includes(stored.file.text)) return stored;
  return call("save", { file, text, base: stored.file.version });
}

/** Hands over those of tabs that have gone. One is forgotten only once `take` has made it safe. */
export async function takeOrphans(take: (draft: Draft) => Promise<boolean>): Promise<void> {
  if (storedKeys(START).length === 0) return;
  await navigator.locks.request("orphans", async () => {
    const { held = [], pending = [] } = await navigator.locks.query();
    const living = [TAB, ...[...held, ...pending].map((lock) => lock.name)];
    for (const key of storedKeys(START)) {
      const draft = load<Draft>(key);
      if (!draft || living.includes(key.split(":")[2])) continue;
      // One that cannot be saved must not hold up the others.
      if (await take(draft).catch(() => false)) store(key, null);
    }
  });
}
