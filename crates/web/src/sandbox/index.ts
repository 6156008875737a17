/** The sandboxes for the user's programs. Each language is loaded when it is first needed. */

import type { Sandbox } from "./sandbox.ts";

/** A language that runs in the page. */
export type Language = "python" | "javascript";

/** The sandbox for a language. */
export async function sandboxFor(language: Language): Promise<Sandbox> {
  const loading = language === "python" ? import("./python/index.ts") : import("./node/index.ts");
  return (await loading).sandbox;
}
