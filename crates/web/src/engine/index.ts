/** The catalogue, and the engine as it runs in a browser. */

import days from "../../generated/catalogue.json";
import type { Catalogue, Engine, EventName } from "./api.ts";
import { Client } from "./client.ts";
import type { Thread } from "./pool.ts";
// A worker that starts from a blob inherits the page's content security policy.
import InlineWorker from "./worker.ts?worker&inline";

const ADDRESSES = import.meta.glob<string>("../../generated/*.wasm", {
  query: "?url",
  import: "default",
  eager: true,
});

async function compile(event: EventName): Promise<WebAssembly.Module> {
  const address = ADDRESSES[`../../generated/${event}.wasm`];
  if (address === undefined) {
    throw new Error(`the page was built without ${event}`);
  }
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  // Streaming would need every host to know the media type of WebAssembly.
  return WebAssembly.compile(await response.arrayBuffer());
}

function spawn(): Thread {
  const worker = new InlineWorker();
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("its worker failed")));
  });
  return { endpoint: worker, failure, terminate: (): void => worker.terminate() };
}

/** Every puzzle. */
export const catalogue = days as unknown as Catalogue;

/** What reads, judges and solves. */
export const engine: Engine = new Client({ compile, spawn });
