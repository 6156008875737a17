/** Node's readable streams and `readline`, over an input that is all there from the start. */

import type { Buffer } from "buffer";
import { EventEmitter } from "events";

import { later } from "./timers.ts";

/** A stream that gives its contents in one piece. */
export class Readable extends EventEmitter {
  readonly fd = 0;
  private contents: (() => Buffer) | null;
  private encoding: BufferEncoding | undefined;

  constructor(contents: () => Buffer, encoding?: BufferEncoding) {
    super();
    this.contents = contents;
    this.encoding = encoding;
    this.on("newListener", (event) => {
      if (event === "data" || event === "readable") later(() => this.flow());
    });
  }

  setEncoding(encoding: BufferEncoding): this {
    this.encoding = encoding;
    return this;
  }

  resume(): this {
    return this;
  }

  /** All that is left, or `null` at the end. */
  read(): Buffer | string | null {
    const bytes = this.contents?.() ?? null;
    this.contents = null;
    return bytes && this.encoding ? bytes.toString(this.encoding) : bytes;
  }

  /** `for await` takes a plain iterator too. */
  *[Symbol.iterator](): Generator<Buffer | string> {
    const piece = this.read();
    if (piece !== null) yield piece;
  }

  private flow(): void {
    if (!this.contents) return;
    this.emit("readable");
    for (const piece of this) this.emit("data", piece);
    this.emit("end");
    this.emit("close");
  }
}

/** What `readline.createInterface` takes. */
export type LineSource = Readable | { input: Readable };

/** The lines of a stream, as `readline.createInterface` gives them. */
export class Lines extends EventEmitter {
  private readonly lines: ArrayIterator<string>;
  private isClosed = false;

  constructor(source: LineSource) {
    super();
    const stream = source instanceof Readable ? source : source.input;
    const lines = (stream.read() ?? "").toString().split(/\r?\n/);
    if (lines.at(-1) === "") lines.pop();
    this.lines = lines.values();
    this.on("newListener", (event) => {
      if (event === "line") later(() => this.flow());
    });
  }

  /** Takes the next line, for either form of `question`. */
  question(_prompt: string, callback?: (line: string) => void): Promise<string> {
    const line = this.lines.next().value ?? "";
    later(() => callback?.(line));
    return Promise.resolve(line);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    for (const line of this.lines) yield await Promise.resolve(line);
    this.close();
  }

  private flow(): void {
    for (const line of this.lines) this.emit("line", line);
    this.close();
  }
}
