import { effect } from "@preact/signals";
import { remembered } from "./storage";
import type { Language } from "./types";

export type Theme = "system" | "light" | "dark";

export const theme = remembered<Theme>("theme", "system");
export const usesVim = remembered("vim", false);
export const fontSize = remembered("font size", 14);
/** Picked on the home page. Once a problem has been opened in it, the history has it. */
export const pickedLanguage = remembered<Language | null>("picked language", null);

effect(() => {
  document.documentElement.style.colorScheme = theme.value === "system" ? "" : theme.value;
  document.documentElement.style.setProperty("--code-size", `${fontSize.value}px`);
});
