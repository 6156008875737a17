/** The address after `#/`. It needs nothing of the host, so the page works from any path. */

import { signal } from "@preact/signals";

const current = (): string => location.hash.replace(/^#\/?/, "");

/** Where the user is, such as `2024/21`, `2024`, or nothing for the start. */
export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});

/** The link to a place in the page. */
export function linkTo(path: string): string {
  return `#/${path}`;
}
