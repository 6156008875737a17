/** A by-hand check, which keeps its worker from one question to the next. */

import type { ByHand, CallOptions, DayId, Part, Turn } from "./api.ts";
import { newSeed } from "./crosscheck.ts";
import type { Pool } from "./pool.ts";

/** See `Engine.byHand`. */
export async function byHand(
  pool: Pool,
  { event, day }: DayId,
  part: Part,
  input: string | null,
  options?: CallOptions,
): Promise<ByHand> {
  const lease = await pool.lease(event, options);
  const take = async (step: () => Promise<string>, options?: CallOptions): Promise<Turn> => {
    const turn = JSON.parse(await lease.call(step, options)) as Turn;
    if (turn.question === null) {
      lease.end();
    }
    return turn;
  };
  try {
    options?.onProgress?.("choosing an input");
    const questioner = await lease.call(
      (module) => new module.Questioner(day, part, input, newSeed()),
      options,
    );
    return {
      first: await take(() => questioner.first(), options),
      reply: (answer: string | null, options?: CallOptions): Promise<Turn> => {
        options?.onProgress?.("choosing an input");
        return take(() => questioner.reply(answer), options);
      },
      close: (): void => lease.end(),
    };
  } catch (error) {
    lease.end();
    throw error;
  }
}
