// The address says what is shown, so that links, Back and reload work.

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";

export type Fields = Record<string, string | number | null | undefined>;

export const address = signal(new URL(location.href));

export const field = (name: string): string | null => address.value.searchParams.get(name);

export function link(path: string, fields: Fields = {}): string {
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}

export const problemLink = (id: string, fields?: Fields): string => link(`/problems/${encodeURIComponent(id)}`, fields);

export function go(to: string, how: "push" | "replace" = "push"): void {
  if (how === "push") {
    history.replaceState({ top: scrollY }, "");
    history.pushState(null, "", to);
  } else history.replaceState(null, "", to);
  address.value = new URL(location.href);
}

/** Changes these parts of the address. Back still leaves the page. */
export function setFields(fields: Fields): void {
  const { pathname, searchParams } = address.peek();
  go(link(pathname, { ...Object.fromEntries(searchParams), ...fields }), "replace");
}

/** After Back. The browser tries it too early, while the page is still empty. */
export function useOldScroll(): void {
  useLayoutEffect(() => {
    if (history.state?.top) scrollTo(0, history.state.top);
  }, []);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · kata` : "kata";
  }, [title]);
}

addEventListener("popstate", () => {
  address.value = new URL(location.href);
});

addEventListener("click", (event) => {
  const anchor = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.altKey;
  if (!anchor || anchor.origin !== location.origin || anchor.target || anchor.download || !isPlain) return;
  event.preventDefault();
  go(anchor.href);
  scrollTo(0, 0);
});
