// The changes that the store does not have yet. The browser keeps them, and nothing else of a
// draft, so they outlive a server or kernel that is gone, and go to no other store.

import type { Store } from "../shared/storage.js";
import type { Channel } from "./channel.ts";
import { type Content, newId } from "./draft.ts";

export type Step = "edit" | "amend" | "undo" | "redo";

/** editing/drafts.py says what these are. */
export interface Change {
  id: string;
  draft: string;
  against: string | null;
  before: Content;
  after: Content;
  step: Step;
  previous?: string | null;
}

export class Outbox {
  /** Why the last change was not saved. */
  error: string | null = null;
  #unsaved = new Set<Change>();
  #refused = new Set<Change>();
  #sender = newId();
  #count = 0;
  #keyStart: string;

  constructor(
    private readonly channel: Channel,
    private readonly storage: Store,
    storeId: string,
    private readonly onReply: () => void,
  ) {
    this.#keyStart = `unsaved/${storeId}/`;
  }

  get isEmpty(): boolean {
    return !this.#unsaved.size;
  }

  /** Gives the change's id. One editor's ids sort in the order of its changes. */
  add(fields: Omit<Change, "id">): string {
    const change = { ...fields, id: `${this.#sender}-${String(++this.#count).padStart(8, "0")}` };
    this.storage.write(this.#keyStart + change.id, change);
    this.#unsaved.add(change);
    this.retry();
    this.#send(change);
    return change.id;
  }

  retry(): void {
    const refused = [...this.#refused];
    this.#refused.clear();
    for (const change of refused) this.#send(change);
  }

  /** Saves what other pages left. If one of them is still open, the store knows a repeat. */
  async recover(): Promise<void> {
    const keys = this.storage.names().filter((name) => name.startsWith(this.#keyStart));
    const save = async (key: string) => {
      const { error } = await this.channel.request("save", { change: this.storage.read(key) });
      if (!error) this.storage.remove(key);
    };
    await Promise.all(keys.sort().map(save));
  }

  async #send(change: Change): Promise<void> {
    const { error = null } = await this.channel.request("save", { change });
    if (error) {
      this.#refused.add(change);
    } else {
      this.#unsaved.delete(change);
      this.storage.remove(this.#keyStart + change.id);
    }
    const before = this.error;
    this.error = error ?? (this.#refused.size ? before : null);
    if (this.isEmpty || this.error !== before) this.onReply();
  }
}
