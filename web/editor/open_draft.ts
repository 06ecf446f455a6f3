// The draft that is open, with its history. A change shows at once and goes to the store, which
// merges it if another editor came first. What the store then has replaces what is shown.

import type { Store } from "../shared/storage.js";
import type { Channel, Facts } from "./channel.ts";
import { type Content, contentOf, type Draft, isSameContent, nameOf } from "./draft.ts";
import { handOverFormat1Copies } from "./format_1.ts";
import { Outbox, type Step } from "./outbox.ts";
import { listing } from "./wording.ts";

interface Listener {
  /** The draft, its history or the outbox's error may be new. */
  show(): void;
  /** News of what the store did. It is lasting if the setter should see it even while typing. */
  announce(text: string, isLasting: boolean): void;
}

export class OpenDraft {
  past: Content[] = [];
  future: Content[] = [];
  readonly outbox: Outbox;
  #hasHistory = false;
  #hasChanged = false; // since the store was last heard
  #pasted: Draft[] = []; // the drafts that Undo has left, for Redo

  constructor(
    public draft: Draft,
    private readonly channel: Channel,
    private readonly storage: Store,
    private readonly facts: Facts,
    private readonly listener: Listener,
  ) {
    this.outbox = new Outbox(channel, storage, facts.store, () => {
      listener.show();
      if (this.outbox.isEmpty) this.refresh();
    });
  }

  get canUndo(): boolean {
    return Boolean(this.past.length || this.draft.previous);
  }

  get canRedo(): boolean {
    return Boolean(this.future.length || this.#pasted.length);
  }

  /** What is given may be out of date. It shows until the store has answered. */
  open(draft: Draft): Promise<void> {
    this.#pasted = [];
    return this.#turnTo(draft);
  }

  /** Saves what earlier pages left in the browser. Gives news of any copy that this made. */
  async recover(): Promise<string | null> {
    const list = async () => (await this.channel.request("drafts")).answer?.drafts ?? [];
    const known = new Set((await list()).map(({ id }) => id));
    await handOverFormat1Copies(this.storage, this.channel);
    await this.outbox.recover();
    const copies = (await list()).filter(({ id, copy }) => copy && !known.has(id));
    if (!copies.length) return null;
    const names = listing(copies.map(nameOf));
    return `Changes that this browser had kept clashed with others. Drafts now also has ${names}.`;
  }

  /** Stores it, also if it has only been looked at. */
  keep(): void {
    if (!this.draft.revision) this.#change(this.draft, "edit");
  }

  edit(content: Content, step: "edit" | "amend" = "edit"): void {
    if (isSameContent(content, this.draft)) return;
    if (step === "edit")
      this.past = [...this.past, contentOf(this.draft)].slice(-this.facts.undoSteps);
    [this.future, this.#pasted] = [[], []];
    this.#change(content, step);
  }

  async undo(): Promise<void> {
    const { draft } = this;
    if (this.past.length) return this.#travel(this.past, this.future, "undo");
    if (!draft.previous) return;
    const { answer } = await this.channel.request("latest", { id: draft.previous });
    if (this.draft !== draft) return;
    if (!answer?.draft) return this.listener.announce("The draft before is out of reach.", false);
    this.#pasted.push(draft);
    this.#turnTo(answer.draft);
    this.listener.announce(`Back in the draft before. ${nameOf(draft)} is in Drafts.`, false);
  }

  redo(): void {
    const pasted = this.#pasted.pop();
    if (pasted) this.#turnTo(pasted);
    else this.#travel(this.future, this.past, "redo");
  }

  /** Catches up with the store. */
  async refresh(): Promise<void> {
    if (!this.outbox.isEmpty) return this.outbox.retry();
    const shown = this.draft;
    const revision = this.#hasHistory ? shown.revision : null;
    const { answer } = await this.channel.request("latest", { id: shown.id, revision });
    if (!answer || this.draft !== shown) return;
    const [wasFollowing, hasChanged] = [this.#hasHistory, this.#hasChanged];
    [this.#hasHistory, this.#hasChanged] = [true, false];
    if (!answer.draft) return;
    const { past, future, ...draft } = answer.draft;
    [this.draft, this.past, this.future] = [draft, past, future];
    this.listener.show();
    const news = (wasFollowing || hasChanged) && newsOf(shown, draft, hasChanged);
    if (news) this.listener.announce(...news);
  }

  #turnTo(draft: Draft): Promise<void> {
    [this.draft, this.past, this.future] = [draft, [], []];
    [this.#hasHistory, this.#hasChanged] = [false, false];
    this.listener.show();
    return this.refresh();
  }

  #travel(from: Content[], to: Content[], step: Step): void {
    const content = from.pop();
    if (!content) return;
    this.#pasted = [];
    to.push(contentOf(this.draft));
    this.#change(content, step);
  }

  #change(content: Content, step: Step): void {
    const { id, revision: against, previous } = this.draft;
    const [before, after] = [contentOf(this.draft), contentOf(content)];
    const revision = this.outbox.add({ draft: id, against, before, after, step, previous });
    this.draft = { ...this.draft, ...after, revision };
    this.#hasChanged = true;
    this.listener.show();
  }
}

function newsOf(shown: Draft, stored: Draft, hasChanged: boolean): [string, boolean] | null {
  const cause = "Another tab or notebook changed this draft";
  if (stored.id !== shown.id) {
    const name = nameOf(stored);
    return [`${cause} in a way that yours cannot join. You are now in ${name}.`, true];
  }
  if (stored.lastCopy !== shown.lastCopy) {
    const copy = `copy ${stored.lastCopy}`;
    return [
      `Two editors' changes to this draft clashed. The other version is ${copy} in Drafts.`,
      true,
    ];
  }
  if (isSameContent(shown, stored)) return null;
  return hasChanged ? [`${cause} too. The changes are merged.`, true] : [`${cause}.`, false];
}
