// Which languages work on this machine. Finding out starts programs, so it is asked only once.

import { signal } from "@preact/signals";
import type { Language, Toolchain } from "../types";
import { call } from "./call";

const found = signal<Toolchain[] | null>(null);
let isAsked = false;

export async function findToolchains(): Promise<void> {
  isAsked = true;
  const given = await call("toolchains", {}).catch(() => null);
  found.value = given?.toolchains ?? found.peek();
}

/** Null until they are known. */
export function toolchains(): Toolchain[] | null {
  if (!isAsked) void findToolchains();
  return found.value;
}

/** How to get the language, if it is known to be missing. */
export const adviceFor = (language: Language): string | null =>
  found.value?.find((toolchain) => toolchain.language === language)?.advice ?? null;
