/**
 * Builds the WebAssembly modules into `generated/`: `EVENT.wasm` for each event, the bindings that
 * they share, and the catalogue. Arguments such as `2021 practice` choose the events to build.
 */

import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const MAX_GZIPPED_BYTES = 1_000_000;
/** The module that also decodes files. Its bindings have all that the others need. */
const ALWAYS = "practice";
/** Vector instructions, and as much stack as a native main thread has. */
const RUSTFLAGS = ["-Ctarget-feature=+simd128", "-Clink-arg=-zstack-size=8388608"];

const web = fileURLToPath(new URL("..", import.meta.url));
const generated = path.join(web, "generated");
const target = path.resolve(process.env.CARGO_TARGET_DIR ?? path.join(web, "../../target"), "web");
const binder = path.join(target, "debug", process.platform === "win32" ? "bind.exe" : "bind");

function fail(message: string): never {
  console.error(`error: ${message}`);
  process.exit(1);
}

function succeeds(program: string, words: string[], env: NodeJS.ProcessEnv = {}): boolean {
  const options = { cwd: web, env: { ...process.env, ...env } };
  return spawnSync(program, words, { ...options, stdio: "inherit" }).status === 0;
}

function addTarget(): void {
  const rustc = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { cwd: web });
  if (rustc.status !== 0) {
    fail("the page is built with Rust, and `rustc` does not run; see https://rustup.rs");
  }
  const isInstalled = fs.existsSync(rustc.stdout.toString().trim());
  if (!isInstalled && !succeeds("rustup", ["target", "add", TARGET])) {
    fail(`Rust's ${TARGET} target is missing; install it as you installed Rust`);
  }
}

function chosenEvents(): string[] {
  const sources = fs.readdirSync(path.join(web, "wasm/src/bin"));
  const events = sources.map((name) => path.basename(name, ".rs").replace("module-", ""));
  const asked = process.argv.slice(2);
  const unknown = asked.find((event) => !events.includes(event));
  if (unknown !== undefined) {
    fail(`\`${unknown}\` is not one of ${events.join(", ")}`);
  }
  return events.filter((event) => asked.length === 0 || [ALWAYS, ...asked].includes(event));
}

function compile(events: string[]): void {
  const build = ["build", "--locked", "--target-dir", target, "--package"];
  const modules = ["advent-web", "--features", events.join(), "--profile", "web"];
  const flags = { CARGO_ENCODED_RUSTFLAGS: RUSTFLAGS.join("\x1f") };
  if (
    !succeeds("cargo", [...build, "advent-web-bind", "--features", "tool"]) ||
    !succeeds("cargo", [...build, ...modules, "--target", TARGET], flags)
  ) {
    fail("cargo failed");
  }
}

function modified(file: string): number {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Runs wasm-bindgen on a module unless that is done already, and returns the folder of its output. */
function bind(event: string): string {
  const compiled = path.join(target, TARGET, "web", `module-${event}.wasm`);
  const folder = path.join(target, "bound", event);
  const isFresh = [compiled, binder].every(
    (file) => modified(file) < modified(path.join(folder, "advent.d.ts")),
  );
  if (!isFresh && !succeeds(binder, [compiled, folder])) {
    fail(`wasm-bindgen failed on ${event}`);
  }
  return folder;
}

/** Copies a module into `generated/`, if it is small enough. */
function publish(event: string): void {
  const module = readFile(bind(event), "advent_bg.wasm");
  const size = gzipSync(module).length;
  console.log(`${event}.wasm: ${Math.round(size / 1000)} kB gzipped`);
  if (size > MAX_GZIPPED_BYTES) {
    fail(`a module may have at most ${MAX_GZIPPED_BYTES / 1000} kB gzipped`);
  }
  fs.writeFileSync(path.join(generated, `${event}.wasm`), module);
}

function readFile(folder: string, name: string): Buffer {
  return fs.readFileSync(path.join(folder, name));
}

interface Bindings {
  initSync(options: { module: Buffer }): void;
  catalogue(): string;
}

async function saveCatalogue(): Promise<void> {
  const bindings = (await import(
    pathToFileURL(path.join(generated, "advent.js")).href
  )) as Bindings;
  bindings.initSync({ module: readFile(generated, `${ALWAYS}.wasm`) });
  fs.writeFileSync(path.join(generated, "catalogue.json"), bindings.catalogue());
}

const events = chosenEvents();
addTarget();
compile(events);
const shared = bind(ALWAYS);
// A module that is left from an earlier build might not suit the new bindings.
fs.rmSync(generated, { recursive: true, force: true });
fs.mkdirSync(generated);
for (const name of ["advent.js", "advent.d.ts"]) {
  fs.copyFileSync(path.join(shared, name), path.join(generated, name));
}
for (const event of events) {
  publish(event);
}
await saveCatalogue();
