import type { VNode } from "preact";

import { dayLabel, findDay, pathOf } from "../days.ts";
import type { Match } from "../engine/api.ts";
import { linkTo } from "../state/route.ts";
import { save, saved } from "../state/saved.ts";

interface Props {
  readonly matches: readonly Match[];
  /** Where the input is kept now. */
  readonly from: string;
  /** What is to be there once it has moved. */
  readonly leaves?: string;
}

/** Whether an input is surely that puzzle's. */
export function isSound({ fit }: Match): boolean {
  return fit === "official" || fit === "example";
}

/** Offers to move an input to a puzzle that it fits. It replaces no other input unasked. */
export function Matches({ matches, from, leaves = "" }: Props): VNode {
  const input = saved(from, "input");

  function item(match: Match): VNode {
    const path = pathOf(match);
    const name = `${dayLabel(match)}: ${findDay(match)?.title ?? ""}`;
    const isTaken = !["", input].includes(saved(path, "input"));

    function move(): void {
      save(path, "input", input);
      save(from, "input", leaves);
      location.hash = linkTo(path);
    }

    return isTaken ? (
      <li class="stack tight">
        <p>You have another input saved for {name}.</p>
        <div class="row">
          <button type="button" onClick={move}>
            Replace it with this one
          </button>
          <a href={linkTo(path)}>Open the saved one</a>
        </div>
      </li>
    ) : (
      <li>
        <button type="button" class={matches.length === 1 ? "primary" : ""} onClick={move}>
          Go to {name}
        </button>
      </li>
    );
  }

  return <ul class="matches">{matches.map(item)}</ul>;
}
