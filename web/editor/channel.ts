// Asking Python (editing/session.py).

import type { Hint } from "../engine/api.d.ts";
import type { Content, Draft } from "./draft.ts";

/** editing/analysis.py makes these. */
export interface Report {
  state: "working" | "draft" | "impossible" | "multiple" | "unique" | "failed";
  title: string;
  text: string;
  marks?: string;
  ambiguous?: number[];
  conflict?: number[];
  tiers?: Record<string, number[]> | null;
  techniques?: Record<string, number> | null;
  is_final?: boolean;
}

/** editing/keypad.py makes these. */
export interface Suggestions {
  counts: Record<number, number | undefined>;
  complete: boolean;
  longer: Record<number, number | null | undefined>;
  is_final: boolean;
}

/** editing/answers.py makes these. It is empty if the solutions are not quick to count. */
export interface Count {
  total?: string;
  percents?: number[];
}

export interface Facts {
  formats: string[];
  largestSide: number;
  longestText: number;
  undoSteps: number;
  store: string;
}

interface Questions {
  analyse: Report;
  suggest: Suggestions;
  count: Count;
  verdict: { verdict: string };
  finish: { clues: Content["clues"] } | { ranOutAfter: number };
  paste: Content;
  write: { name: string; base64: string };
  play: object;
  hint: Hint;
}

interface StoreRequests {
  save: object;
  latest: { draft: (Draft & { past: Content[]; future: Content[] }) | null };
  drafts: { drafts: Draft[] };
  delete: object;
  "format-1": { taken: boolean };
}

export type Reply<Answer> =
  { answer: Answer; error?: undefined } | { answer?: undefined; error: string };

export interface Message {
  topic: string;
  number?: number;
  answer?: { is_final?: boolean };
  error?: string;
}

export class Channel {
  #waiting = new Map<number | undefined, { topic: string; listener: (reply: never) => void }>();
  #count = Math.floor(Math.random() * 2 ** 40); // two views of one widget hear the same answers

  /** `send` returns false while there is nobody to hear, and `lost` is what to say then. */
  constructor(
    private readonly send: (request: object) => boolean,
    private readonly lost: string,
  ) {}

  /** Only answers to the last question on a topic are heard. */
  ask<Topic extends keyof Questions>(
    topic: Topic,
    fields: object,
    listener: (reply: Reply<Questions[Topic]>) => void,
  ): void {
    this.#forget(topic);
    this.#post(topic, fields, listener);
  }

  /** Each of these is done and answered, in order. */
  request<Topic extends keyof StoreRequests>(
    topic: Topic,
    fields: object = {},
  ): Promise<Reply<StoreRequests[Topic]>> {
    return new Promise((resolve) => this.#post(topic, fields, resolve));
  }

  cancel(topic: keyof Questions): void {
    if (this.#forget(topic)) this.send({ topic });
  }

  hear(reply: Message): void {
    const waiting = this.#waiting.get(reply.number);
    if (reply.answer?.is_final !== false) this.#waiting.delete(reply.number);
    waiting?.listener(reply as never);
  }

  /** No answer will come to what has been asked. */
  lose(): void {
    const error = this.lost;
    for (const [number, { topic }] of [...this.#waiting]) this.hear({ topic, number, error });
  }

  #post(topic: string, fields: object, listener: (reply: never) => void): void {
    const number = ++this.#count;
    this.#waiting.set(number, { topic, listener });
    if (!this.send({ topic, number, ...fields })) this.hear({ topic, number, error: this.lost });
  }

  #forget(topic: string): boolean {
    const [number] = [...this.#waiting].find(([, each]) => each.topic === topic) ?? [];
    return this.#waiting.delete(number);
  }
}
