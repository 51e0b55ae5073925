import type { Language, Value, Verdict } from "./types";

export const LANGUAGES: Record<Language, { title: string; ending: string }> = {
  python: { title: "Python", ending: "py" },
  java: { title: "Java", ending: "java" },
  cpp: { title: "C++", ending: "cpp" },
  javascript: { title: "JavaScript", ending: "js" },
  typescript: { title: "TypeScript", ending: "ts" },
  go: { title: "Go", ending: "go" },
  rust: { title: "Rust", ending: "rs" },
};
export const ALL_LANGUAGES = Object.keys(LANGUAGES) as Language[];

export const isLanguage = (name: string | null): name is Language => ALL_LANGUAGES.includes(name as Language);

export const isFailure = (verdict: Verdict): boolean => !["accepted", "not-judged", "skipped"].includes(verdict);

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "wrong-answer" is "Wrong answer". */
export const spelt = (id: string): string => capitalised(id.replaceAll("-", " "));

/** A message as a sentence, unless it starts with a name. */
export function sentence(text: string): string {
  const trimmed = text.trim();
  const begun = /^(?!kata\b)[a-z]+[ ,]/.test(trimmed) ? capitalised(trimmed) : trimmed;
  return /[\w)`"]$/.test(begun) && !begun.includes("\n") ? `${begun}.` : begun;
}

export const written = (value: Value): string => JSON.stringify(value);

export function duration(nanoseconds: number): string {
  if (nanoseconds >= 1e9) return `${(nanoseconds / 1e9).toFixed(1)} s`;
  return nanoseconds >= 1e6 ? `${Math.round(nanoseconds / 1e6)} ms` : "under 1 ms";
}

export function clock(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** `date` is as 2030-03-01. */
export const day = (date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString("en", { weekday: "short", month: "short", day: "numeric" });

export const moment = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleString("en", {
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hour12: false,
  });

export function dateIn(days: number): string {
  const date = new Date();
  date.setDate(date.getDate() + days);
  return date.toLocaleDateString("sv");
}
