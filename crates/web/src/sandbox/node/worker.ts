/** Runs one JavaScript program, with the globals that Node would give it. */

import { Buffer } from "buffer";

import type { Job } from "../protocol.ts";
import { Reporter } from "../report.ts";
import { createConsole, describe } from "./console.ts";
import { createFs } from "./fs.ts";
import { createRequire } from "./modules.ts";
import { createProcess, FOLDER, PROGRAM } from "./process.ts";
import { idle, timers } from "./timers.ts";

/** The name that the program has in a stack trace. */
const SCRIPT = "main.js";

/** An error as Node prints it, without the frames that are ours. */
function trace(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${describe(error)}`;
  const frames = (error.stack ?? "").split("\n").filter((line) => line.includes(`${SCRIPT}:`));
  return [String(error), ...frames.slice(0, 10)].join("\n");
}

async function execute(job: Job): Promise<void> {
  const reporter = new Reporter();
  const crash = (error: unknown): void => {
    reporter.print("stderr", `${trace(error)}\n`);
    reporter.exit(1, false);
  };
  self.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    crash(event.reason);
  });
  self.addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error);
  });

  const process = createProcess(job, reporter);
  const module = { exports: {} };
  self.console = createConsole(reporter) as Console;
  const require = createRequire(createFs(job.input, reporter), process);
  Object.assign(self, timers, {
    Buffer,
    exports: module.exports,
    global: self,
    import_meta: { url: `file://${PROGRAM}`, dirname: FOLDER, filename: PROGRAM, main: true },
    module,
    process,
    require: Object.assign(require, { main: module }),
    __dirname: FOLDER,
    __filename: PROGRAM,
  });

  try {
    // An indirect `eval` sees none of our names, and keeps the program's line numbers.
    const script = `(async () => {${job.source}\n})\n//# sourceURL=${SCRIPT}`;
    const main = (0, eval)(script) as () => Promise<void>;
    main().catch(crash);
  } catch (error) {
    crash(error);
  }
  await idle();
  process.emit("exit");
  reporter.exit(process.exitCode, false);
}

self.onmessage = ({ data }: MessageEvent<Job>): void => void execute(data);
