/** The `Engine`, on any host that has workers. */

import type * as api from "./api.ts";
import { EngineError, MAX_INPUT_BYTES } from "./api.ts";
import { byHand } from "./by-hand.ts";
import { crosscheck } from "./crosscheck.ts";
import { essayAsHtml } from "./essay.ts";
import { ANY_EVENT, type Host, type Module, Pool } from "./pool.ts";
import { recognise } from "./recognise.ts";

/** See `Engine` for what each method does. */
export class Client implements api.Engine {
  readonly #pool: Pool;

  constructor(host: Host) {
    this.#pool = new Pool(host);
  }

  async decode(bytes: Uint8Array, options?: api.CallOptions): Promise<string> {
    refuseOversized(bytes);
    return this.#pool.call(ANY_EVENT, (module) => module.decode(bytes), options);
  }

  async recognise(input: string, options?: api.CallOptions): Promise<api.Recognition> {
    refuseOversized(input);
    return recognise(this.#pool, input, options);
  }

  async read(
    { event, day }: api.DayId,
    input: string,
    options?: api.CallOptions,
  ): Promise<api.Reading> {
    refuseOversized(input);
    return this.#ask(event, "reading", (module) => module.read(day, input), options);
  }

  async check(
    { event, day }: api.DayId,
    part: api.Part,
    input: string,
    answer: string,
    options?: api.CallOptions,
  ): Promise<api.Judgement> {
    refuseOversized(input);
    return this.#ask(
      event,
      "checking",
      (module) => module.check(day, part, input, answer),
      options,
    );
  }

  async hints(
    { event, day }: api.DayId,
    part: api.Part,
    options?: api.CallOptions,
  ): Promise<string[]> {
    return this.#pool.call(event, (module) => module.hints(day, part), options);
  }

  async essay({ event, day }: api.DayId, options?: api.CallOptions): Promise<string> {
    const markdown = await this.#pool.call(event, (module) => module.essay(day), options);
    return essayAsHtml(markdown);
  }

  async working(
    { event, day }: api.DayId,
    part: api.Part,
    input: string | null,
    options?: api.CallOptions,
  ): Promise<api.Working> {
    refuseOversized(input);
    return this.#ask(event, "working", (module) => module.working(day, part, input), options);
  }

  async picture(
    { event, day }: api.DayId,
    part: api.Part,
    input: string | null,
    options?: api.CallOptions,
  ): Promise<api.Picture | null> {
    refuseOversized(input);
    const draw = (module: Module): Promise<api.Picture | null> => {
      options?.onProgress?.("drawing");
      return module.draw(day, part, input);
    };
    return this.#pool.call(event, draw, options);
  }

  async solve(
    { event, day }: api.DayId,
    part: api.Part,
    input: string,
    options?: api.CallOptions,
  ): Promise<api.Solution> {
    refuseOversized(input);
    return this.#ask(event, "solving", (module) => module.solve(day, part, input), options);
  }

  async crosscheck(request: api.CrosscheckRequest, options?: api.CallOptions): Promise<api.Report> {
    refuseOversized(request.input);
    return crosscheck(this.#pool, request, options);
  }

  async byHand(
    day: api.DayId,
    part: api.Part,
    input: string | null,
    options?: api.CallOptions,
  ): Promise<api.ByHand> {
    refuseOversized(input);
    return byHand(this.#pool, day, part, input, options);
  }

  /** Calls one of the functions that give JSON. */
  async #ask<T>(
    event: api.EventName,
    doing: string,
    work: (module: Module) => Promise<string>,
    options?: api.CallOptions,
  ): Promise<T> {
    const announced = (module: Module): Promise<string> => {
      options?.onProgress?.(doing);
      return work(module);
    };
    return JSON.parse(await this.#pool.call(event, announced, options)) as T;
  }
}

function refuseOversized(input: string | Uint8Array | null): void {
  if (input !== null && input.length > MAX_INPUT_BYTES) {
    const limit = MAX_INPUT_BYTES / 2 ** 20;
    throw new EngineError("refused", `That is over ${limit} MiB, far more than any puzzle input.`);
  }
}
