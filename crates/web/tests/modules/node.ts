/** The engine under Node, with the page's own worker and the built modules. */

import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";

import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { parse } from "smol-toml";
import { build } from "vite";

import type { Catalogue, DayId, Offer, Part, Run } from "../../src/engine/api.ts";
import { Client } from "../../src/engine/client.ts";
import type { Host } from "../../src/engine/pool.ts";

/** The path of a file, from `crates/web`. */
export const at = (name: string) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

const [bundle] = await build({
  configFile: false,
  logLevel: "error",
  build: { write: false, lib: { entry: at("src/engine/worker.ts"), formats: ["cjs"] } },
});

const WORKER = `
  const { parentPort } = require("node:worker_threads");
  globalThis.addEventListener = parentPort.addEventListener.bind(parentPort);
  globalThis.postMessage = parentPort.postMessage.bind(parentPort);
  ${bundle.output[0].code}`;

export const host: Host = {
  compile: (event) => WebAssembly.compile(readFileSync(at(`generated/${event}.wasm`))),
  spawn() {
    const worker = new Worker(WORKER, { eval: true });
    const failure = new Promise<never>((_, reject) => worker.on("error", reject));
    return { endpoint: nodeEndpoint(worker), failure, terminate: () => void worker.terminate() };
  },
};

export const engine = new Client(host);
export const catalogue: Catalogue = JSON.parse(
  readFileSync(at("generated/catalogue.json"), "utf8"),
);

/** A day's folder under `inputs`. */
export const idOf = ({ event, day }: DayId) => `${event}/day${String(day).padStart(2, "0")}`;

/** An input, and what its answer file says: `false` where there is no answer. */
export function saved(file: string) {
  const answers = file.replace(/\.txt$/, ".toml");
  const table = existsSync(answers) ? parse(readFileSync(answers, "utf8")) : {};
  const answer = (part: Part) => table[`part${part}`] as string | false | undefined;
  return { input: readFileSync(file, "utf8"), answer, hasSettings: "set" in table };
}

export const sample = (day: DayId) => saved(at(`../../inputs/${idOf(day)}/sample.txt`));

/** A program that reads its input and prints what a function makes of it. */
export function program(print: (input: string) => string | Promise<string>) {
  return async ({ input }: Offer): Promise<Run> => ({
    ending: { kind: "exited", code: 0 },
    stdout: await print(new TextDecoder().decode(input)),
    stderr: "",
    milliseconds: 1,
    readInput: true,
  });
}
