// What has been typed and is not yet in its file, so that a reload or a crash cannot lose it.

import { FOLDER, load, store, storedKeys } from "../storage";

export interface Draft {
  file: string;
  text: string;
  /** The version of the file that it was made from. */
  base: string | null;
  /** A text whose save may have been done, though no answer came. */
  sent: string | null;
}

const START = `draft:${FOLDER}:`;
const TAB = crypto.randomUUID();

// The browser lets go of a lock when its tab goes, however that happens.
void navigator.locks.request(TAB, () => new Promise(() => {}));

/** Null removes it. Tells whether that worked. */
export const storeDraft = (file: string, draft: Draft | null): boolean => store(`${START}${TAB}:${file}`, draft);

/** Hands over those of tabs that have gone. One is forgotten only once `take` has made it safe. */
export async function takeOrphans(take: (draft: Draft) => Promise<boolean>): Promise<void> {
  await navigator.locks.request("orphans", async () => {
    const { held = [], pending = [] } = await navigator.locks.query();
    const living = [TAB, ...[...held, ...pending].map((lock) => lock.name)];
    for (const key of storedKeys(START)) {
      const draft = load<Draft>(key);
      if (draft && !living.includes(key.split(":")[2]) && (await take(draft))) store(key, null);
    }
  });
}
