// The page's ties to the outside: the server, the address bar and the keyboard.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Query = Record<string, string | undefined>;

const encoded = (query: Query): string =>
  `${new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;

export const urlOf = (path: string, query: Query): string => `${path}?${encoded(query)}`;

export async function request<T>(url: string, init?: RequestInit): Promise<T> {
  const response = await fetch(`api/${url}`, init).catch(() => undefined);
  if (!response || response.status === 403) throw new Error("grade review has stopped, so nothing can be saved.");
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

export interface Fetched<T> {
  data?: T;
  error?: string;
}

/** Asks again when `version` changes, and shows the last answer meanwhile. It never gives another URL's answer. */
export function useFetched<T>(url: string | undefined, version?: unknown): Fetched<T> {
  const [last, setLast] = useState<Fetched<T> & { url?: string }>({});
  useLayoutEffect(() => {
    if (url === undefined) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    request<T>(url, { signal }).then(
      (data) => signal.aborted || setLast({ url, data }),
      ({ message }) => signal.aborted || setLast((old) => ({ ...(old.url === url && old), url, error: message })),
    );
    return () => wanted.abort();
  }, [url, version]);
  return last.url === url ? last : {};
}

/** Where the page is. It is kept after the `#`, so that Back, reloading and a link in a new tab all work. */
export type Route = Partial<Record<"set" | "student" | "exercise" | "attempt" | "file" | "beside", string>>;

export const linkTo = (route: Route): string => `#${encoded(route)}`;

export function go(route: Route): void {
  history.pushState(null, "", linkTo(route));
  dispatchEvent(new Event("popstate"));
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => addEventListener("popstate", () => setHash(location.hash)), []);
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

/** Single keys, by the character that they type. They do nothing while someone types in a field. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = latest.current[event.key];
      const isTyping = (event.target as Element).matches("textarea, select, input:not([type=checkbox])");
      if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      // A digit goes on into the field that it has just focused.
      if (!/\d/.test(event.key)) event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
