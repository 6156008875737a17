import type { VNode } from "preact";

import { events } from "../days.ts";
import { StartInput } from "../input/StartInput.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Calendar } from "./Calendar.tsx";

const LATEST = events.findLast((event) => event !== "practice") ?? "practice";

/** What the page is for, a place for any input, and the calendar of the year in the address. */
export function StartPage({ address }: { readonly address: string }): VNode {
  const isKnown = address === "" || events.includes(address);
  return (
    <>
      {!isKnown && <Notice tone="warn" title="There is no puzzle at this address." />}
      <div class="hero">
        <div class="stack">
          <h1 tabIndex={-1}>
            Get unstuck. <span>Keep the puzzle.</span>
          </h1>
          <p class="lede">
            Help with every day of Advent of Code that gives away only what you ask for.
          </p>
          <ul class="offers">
            <li>
              <strong>Check an answer</strong> and learn which mistake gives it.
            </li>
            <li>
              <strong>Take a hint</strong>, one step at a time.
            </li>
            <li>
              <strong>Find your bug</strong> on an input small enough to work by hand.
            </li>
          </ul>
        </div>
        <StartInput />
      </div>
      <Calendar event={events.find((event) => address.startsWith(event)) ?? LATEST} />
    </>
  );
}
