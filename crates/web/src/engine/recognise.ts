/** Finds an input's day: shapes name the suspects, and their years' parsers try them. */

import type { CallOptions, DayId, Match, Recognition } from "./api.ts";
import { ANY_EVENT, type Pool } from "./pool.ts";

/** What each fit adds to a suspect's distance. */
const PENALTY: Record<Match["fit"], number> = {
  example: -1,
  official: 0,
  readable: 1,
  damaged: 1.5,
};
/** Days that score within this of the best are named too. */
const SLACK = 0.5;

/** A day, and how unlike its inputs the text is in shape. */
interface Suspect extends DayId {
  readonly distance: number;
}

interface Suspects {
  readonly accident: string | null;
  /** The nearest first. */
  readonly suspects: readonly Suspect[];
}

/** See `Engine.recognise`. */
export async function recognise(
  pool: Pool,
  input: string,
  options?: CallOptions,
): Promise<Recognition> {
  const found = await pool.call(ANY_EVENT, (module) => module.suspects(input), options);
  const { accident, suspects } = JSON.parse(found) as Suspects;
  const scored: { match: Match; score: number }[] = [];
  let best = Infinity;
  for (const { event, day, distance } of suspects) {
    // No later suspect can come near the best, so its year need not be loaded.
    if (distance > best + SLACK) {
      break;
    }
    const fit = await pool.call(event, (module) => module.fit(day, input), options);
    if (fit !== undefined) {
      const match = { event, day, fit: fit as Match["fit"] };
      const score = distance + PENALTY[match.fit];
      scored.push({ match, score });
      best = Math.min(best, score);
    }
  }
  const near = scored.filter(({ score }) => score <= best + SLACK);
  const matches = near.sort((one, other) => one.score - other.score).map(({ match }) => match);
  return { accident, matches: matches.filter(({ fit }) => fit === matches[0]?.fit) };
}
