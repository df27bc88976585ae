// The text of a variant, with its errors marked as it is typed.

import type { Place, Remark, Review } from "#wasm";
import type { Client } from "./client.js";
import { byId, guarded, make } from "./dom.js";

/** The milliseconds after a key before the text is looked at. */
const PAUSE = 250;
const MAX_REMARKS = 50;

const EXAMPLE = `variant! {
    /// Chess with new pieces and a hill.
    Frontier: Chess {
        piece Q Cannon mRcpR;
        piece B Wizard FC;
        K reaching d4..e5 wins;
    }
}
`;

export class Editor {
  private readonly source = byId<HTMLTextAreaElement>("source");
  private timer?: ReturnType<typeof setTimeout>;

  /** `chosen` names the variant that is wanted if the text has it. */
  constructor(
    private readonly client: Client,
    private readonly chosen: () => string,
    private readonly onReview: (text: string, review: Review) => Promise<void>,
  ) {
    this.source.value = EXAMPLE;
    this.source.oninput = () => {
      byId("marks").replaceChildren();
      clearTimeout(this.timer);
      this.timer = setTimeout(
        guarded(() => this.submit()),
        PAUSE,
      );
    };
    this.source.onscroll = () => this.align();
    byId("play-text").onclick = guarded(() => this.submit());
  }

  /** Whether the text is any other than the example. */
  get isOwn(): boolean {
    return this.text !== EXAMPLE;
  }

  get text(): string {
    return this.source.value;
  }

  set text(text: string) {
    this.source.value = text;
    this.mark(text, []);
  }

  /** Marks the text's errors, and hands it on unless it has changed meanwhile. */
  async submit(name = this.chosen()): Promise<void> {
    const text = this.text;
    const review = await this.client.ask("review", text, name);
    if (text !== this.text) return;
    this.mark(text, review.remarks.slice(0, MAX_REMARKS));
    await this.onReview(text, review);
  }

  private mark(text: string, remarks: Remark[]): void {
    const lines = text.split("\n");
    const offset = ([line, column]: Place): number =>
      [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column).join("")].join("\n").length;
    const parts: (Node | string)[] = [];
    let done = 0;
    const items = remarks.map(({ isError, start, end, text: said }) => {
      const className = isError ? "error" : "warning";
      const [from, to] = [offset(start), Math.max(offset(end), offset(start) + 1)];
      if (from >= done) {
        parts.push(text.slice(done, from), make("mark", { className }, text.slice(from, to)));
        done = to;
      }
      const onclick = (): void => {
        this.source.focus();
        this.source.setSelectionRange(from, to);
      };
      const place = make("button", { type: "button", onclick }, `Line ${start[0]}`);
      return make("li", { className }, place, make("pre", {}, said));
    });
    byId("marks").replaceChildren(...parts, `${text.slice(done)}\n\n`);
    byId("remarks").replaceChildren(...items);
    this.align();
  }

  private align(): void {
    byId("marks").style.translate = `${-this.source.scrollLeft}px ${-this.source.scrollTop}px`;
  }
}
