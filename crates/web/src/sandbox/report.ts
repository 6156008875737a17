/** A worker's side of the protocol. */

import type { Message, Stream } from "./protocol.ts";

/** The first writes are sent at once, so that they survive a time-out. */
const PROMPT_WRITES = 200;
/** Later ones are gathered into messages of this length. */
const BATCH_LENGTH = 1 << 16;

const send: (message: Message) => void = self.postMessage.bind(self);

/** Tells the sandbox about one run, whose time begins when this is made. */
export class Reporter {
  private readonly unsent = { stdout: "", stderr: "" };
  private writes = 0;
  private hasRead = false;

  constructor() {
    send({ kind: "started" });
  }

  /** Notes that the program has read its input. */
  read(): void {
    if (!this.hasRead) send({ kind: "read" });
    this.hasRead = true;
  }

  /** Passes on what the program prints. */
  print(stream: Stream, text: string): void {
    this.unsent[stream] += text;
    this.writes += 1;
    if (this.writes <= PROMPT_WRITES || this.unsent[stream].length >= BATCH_LENGTH) {
      this.flush(stream);
    }
  }

  /** Ends the run. A worker that is not reusable is thrown away. */
  exit(code: number, isReusable: boolean): void {
    this.flush("stdout");
    this.flush("stderr");
    send({ kind: "exited", code, isReusable });
  }

  private flush(stream: Stream): void {
    send({ kind: "printed", stream, text: this.unsent[stream] });
    this.unsent[stream] = "";
  }
}

/** Ends the run, because the program needs something that a browser lacks. */
export function refuse(reason: string): void {
  send({ kind: "unsupported", reason });
}
