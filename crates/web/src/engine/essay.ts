/** A day's essay as HTML. */

import { Marked, type Tokens } from "marked";

/** A link to a Rust item, with no address after it. A link's definition has a line to itself. */
const ITEM_LINK = /\[(`[^`]+`)\](?![([]|: \S+$)/gm;

const markdown = new Marked({
  tokenizer: {
    // Anything that looks like a tag is text.
    html: (): undefined => undefined,
    tag: (): undefined => undefined,
  },
  renderer: {
    heading({ depth, tokens }: Tokens.Heading): string {
      return depth === 1 ? "" : `<h3>${this.parser.parseInline(tokens)}</h3>\n`;
    },
    link({ href, tokens }: Tokens.Link): string | false {
      return href.startsWith("https://") ? false : this.parser.parseInline(tokens);
    },
  },
});

/** The essay without its title, and with only those links that lead to the web. */
export function essayAsHtml(essay: string): string {
  return markdown.parse(essay.replaceAll(ITEM_LINK, "$1"), { async: false });
}
