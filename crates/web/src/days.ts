/** Finding and naming puzzles. */

import type { Day, DayId, EventName, Part } from "./engine/api.ts";
import { catalogue } from "./engine/index.ts";

/** Every year in order, and then the practice puzzles. */
export const events: readonly EventName[] = [...new Set(catalogue.map((day) => day.event))];

/** The puzzles of an event. */
export function daysOf(event: EventName): Day[] {
  return catalogue.filter((day) => day.event === event);
}

/** The puzzle with this number, if there is one. */
export function findDay({ event, day }: DayId): Day | undefined {
  return daysOf(event).find((other) => other.day === day);
}

/** Such as `2021/4`: a puzzle's address, and the name under which its work is saved. */
export function pathOf({ event, day }: DayId): string {
  return `${event}/${day}`;
}

/** Such as `2021` or `Practice`. */
export function eventLabel(event: EventName): string {
  return event === "practice" ? "Practice" : event;
}

/** Such as `2021 day 4`. */
export function dayLabel({ event, day }: DayId): string {
  return `${eventLabel(event)} day ${day}`;
}

/** `part one` or `part two`. */
export function partLabel(part: Part): string {
  return part === 1 ? "part one" : "part two";
}
