// What this browser remembers. It may refuse, and then the page goes on without.

import { effect, type Signal, signal } from "@preact/signals";

const root = document.getElementById("app");
/** Stands for the folder, since another may be served on this port tomorrow. */
export const FOLDER = root?.dataset.folder ?? "";
export const STYLE_NONCE = root?.dataset.nonce ?? "";

/** The second lasts only as long as the tab. */
type Place = "localStorage" | "sessionStorage";

export function load<T>(key: string, place: Place = "localStorage"): T | null {
  try {
    return JSON.parse(window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes it. Tells whether that worked. */
export function store(key: string, value: unknown, place: Place = "localStorage"): boolean {
  try {
    if (value === null) window[place].removeItem(key);
    else window[place].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch {
    return [];
  }
}

export function remembered<T>(key: string, usual: T): Signal<T> {
  const value = signal(load<T>(key) ?? usual);
  effect(() => void store(key, value.value));
  return value;
}
