/** Finds an input's day: shapes name the suspects, and their years' parsers try them. */

import type { CallOptions, DayId, EventName, Match, Recognition } from "./api.ts";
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
  const loaded = new Set<EventName>([ANY_EVENT]);
  let best = Infinity;
  for (const { event, day, distance } of suspects) {
    // A year is not loaded for a suspect that is far behind.
    if (distance > best + SLACK && !loaded.has(event)) {
      continue;
    }
    loaded.add(event);
    const fit = await pool.call(event, (module) => module.fit(day, input), options);
    if (fit !== undefined) {
      const match = { event, day, fit: fit as Match["fit"] };
      const score = distance + PENALTY[match.fit];
      scored.push({ match, score });
      best = Math.min(best, score);
    }
  }
  // Shape alone can favour the wrong day, as among Intcode programs, so a sure fit beats any other.
  const sure = scored.filter(({ match }) => match.fit === "example" || match.fit === "official");
  const ranked = (sure.length > 0 ? sure : scored).sort((one, other) => one.score - other.score);
  const near = ranked.filter(({ score }) => score <= (ranked[0]?.score ?? 0) + SLACK);
  const matches = near.map(({ match }) => match);
  return { accident, matches: matches.filter(({ fit }) => fit === matches[0]?.fit) };
}
