// The host of the full game: Nurikabe by tier and size, Cave's levels in order, the puzzles of the
// day, and boards that came by a link.

import type { Kind } from "../engine/api.d.ts";
import { KIND_NAMES } from "../engine/input.ts";
import { say } from "../shared/catalogue.ts";
import { iconButton } from "../shared/icons.js";
import { packedFromKey, puzzleKey, turnPacked } from "../shared/puzzle.js";
import type { Store } from "../shared/storage.js";
import { inverse, SYMMETRIES } from "../shared/symmetry.ts";
import type { Controller } from "./controller.js";
import { Dealer } from "./dealer.ts";
import type { Game } from "./game.js";
import { GroupPicker } from "./group_picker.js";
import { hasLink, linkedBoard, showInAddress } from "./links.ts";
import { asideNotice } from "./notices.js";
import { Saves } from "./saves.ts";
import type { Deal, Group, Origin, Packed, Puzzle } from "./types.ts";
import { unfinishedDialog } from "./unfinished.js";

type Notice = object | null;

export class FullGame {
  readonly nextLabel = say("new-puzzle");
  readonly store: Store;
  readonly saves: Saves;
  readonly groups: Group[];
  #origin: Origin = { group: "" };
  readonly #controller: Controller;
  readonly #dealer: Dealer;
  readonly #picker: GroupPicker;
  readonly #bank: Map<string, { packed: Packed; group: Group }>;

  constructor(controller: Controller, store: Store, groups: Group[], seed: string | null) {
    const others = (["daily", "linked"] as const).flatMap((source) =>
      KIND_NAMES.map((kind) => ({ id: `${source}-${kind}`, kind, source, puzzles: [] })),
    );
    this.#controller = controller;
    this.store = store;
    this.saves = new Saves(store);
    this.groups = [...groups, ...others];
    this.#dealer = new Dealer(store, this.saves, seed);
    this.#bank = new Map(
      groups.flatMap((group) => group.puzzles.map((p) => [puzzleKey(p), { packed: p, group }])),
    );
    this.#picker = new GroupPicker(this);
    controller.header.firstChild.after(this.#picker.tabs);
    controller.picker.append(this.#picker.node);
    const list = iconButton("list", say("unfinished-games"), () => this.#listUnfinished());
    controller.header.querySelector(".spacer").after(list);
  }

  get group(): Group {
    return this.#groupNamed(this.#origin.group) as Group;
  }

  /** The board of the address, or else the last one. The bank's need no engine, should it fail. */
  async begin(): Promise<void> {
    const last = KIND_NAMES.find((kind) => kind === this.store.readPlace("place").kind);
    let trouble = hasLink() ? await this.#openLink() : null;
    for (const kind of [last ?? "nurikabe", "nurikabe"] as const) {
      if (this.#controller.game) break;
      const failure = await this.openKind(kind);
      trouble ??= failure;
    }
    if (trouble) this.#controller.tell(trouble);
  }

  async followLink(): Promise<void> {
    const trouble = await this.#openLink();
    showInAddress(this.#controller.puzzle); // also if the link failed, or a move called it off
    if (trouble) this.#controller.tell(trouble);
  }

  openKind(kind: Kind): Promise<Notice> {
    return this.open(this.#lastGroupOf(kind));
  }

  /** Back to the board that was dealt last in this group. */
  async open(group: Group): Promise<Notice> {
    if (!this.isUnlocked(group)) {
      this.#controller.tell(
        asideNotice("locked", { level: group.level, before: Number(group.level) - 1 }),
      );
      return null;
    }
    const kept = this.#lastDeal(group);
    const day = group.source === "daily" ? today() : undefined;
    return this.#play(async (signal) => {
      const solved = kept && kept.origin?.day === day && (await this.#solved(kept, signal));
      if (solved && "packed" in solved) return solved;
      return day ? this.#dealer.ofTheDay(group, day) : this.#dealer.next(group, signal);
    });
  }

  next(): void {
    const { game } = this.#controller;
    const group = this.group.source ? this.#lastGroupOf(this.group.kind) : this.group;
    this.#controller.leave();
    const left = this.#unfinished().find(({ origin }) => origin.group === this.#origin.group);
    const actions = [{ label: say("go-back"), run: () => left && this.#resume(left) }];
    const notice = { tone: "plain", title: say("dealt-title"), text: say("dealt"), actions };
    this.#play((signal) => this.#dealer.next(group, signal), left && !game.solved ? notice : null);
  }

  afterSolving() {
    const { group, saves } = this;
    const following = this.#levelFrom(group, 1);
    if (following) {
      this.#dealer.prepare(following);
      const label = say("play-level", { level: following.level });
      return { actions: [{ label, run: () => this.open(following) }] };
    }
    const actions = [{ label: say("play-another"), run: () => this.next() }];
    if (group.level) return { text: say("all-levels", { count: group.level }), actions };
    const isDone = this.#isBanked && group.puzzles.every((packed) => saves.wasSolved(packed));
    return { text: isDone && say("all-of-size", { count: group.puzzles.length }), actions };
  }

  changed(game: Game): void {
    const { group, day } = this.#origin;
    this.saves.keep(game, this.#origin);
    if (game.solved && (!day || day === today())) {
      this.store.write(`cleared/${group}`, { cleared: true, day });
    }
    this.refresh();
  }

  refresh(): void {
    this.#picker.draw();
  }

  caption({ grid: { rows, cols } }: Puzzle) {
    const { level, tier, source, puzzles } = this.group;
    const name = this.#nameOf(this.#origin);
    if (source === "daily") return { name, detail: say("daily-detail", { rows, cols }) };
    if (source || this.#origin.isGuess) return { name, detail: say("board-size", { rows, cols }) };
    if (level) return { name, detail: say("level-detail", { side: rows, tier }) };
    if (!this.#isBanked) return { name, detail: say("fresh-board") };
    const solved = puzzles.filter((packed) => this.saves.wasSolved(packed)).length;
    return { name, detail: say("solved-of", { solved, count: puzzles.length }) };
  }

  isCleared({ id, source }: Group): boolean {
    const { cleared, day } = this.store.read(`cleared/${id}`);
    return cleared === true && (source !== "daily" || day === today());
  }

  isUnlocked(group: Group): boolean {
    const before = this.#levelFrom(group, -1);
    return !before || this.isCleared(before);
  }

  get #isBanked(): boolean {
    return this.#bank.has(this.#controller.puzzle.key);
  }

  #groupNamed(id: unknown): Group | undefined {
    return this.groups.find((group) => group.id === id);
  }

  /** Only Cave's groups have levels. */
  #levelFrom({ level }: Group, offset: number): Group | undefined {
    return level ? this.groups.find((group) => group.level === level + offset) : undefined;
  }

  #lastGroupOf(kind: Kind): Group {
    const usable = this.groups.filter((g) => g.kind === kind && !g.source && this.isUnlocked(g));
    return usable.find(({ id }) => id === this.store.readPlace("place")[kind]) ?? usable[0];
  }

  #lastDeal(group: Group): Deal | null {
    const { key, symmetry, day, isGuess } = this.store.readPlace(`deal/${group.id}`);
    const packed = packedFromKey(key) as Packed | null;
    const isSound = Number.isInteger(symmetry) && symmetry >= 0 && symmetry < SYMMETRIES;
    if (!isSound || packed?.kind !== group.kind) return null;
    return { packed, symmetry, origin: { group: group.id, day, isGuess } };
  }

  /** A save of an earlier release has none: it goes to the level that dealt it last, or the first. */
  #originOf({ packed, origin }: Deal): Origin | undefined {
    const key = puzzleKey(packed);
    const banked = this.#bank.get(key);
    if (banked) return { group: banked.group.id };
    if (origin) return this.#groupNamed(origin.group)?.kind === packed.kind ? origin : undefined;
    const sized = this.groups.filter(
      ({ kind, level, side }) =>
        level && kind === packed.kind && side === packed.rows && side === packed.cols,
    );
    const open = sized.filter((group) => this.isUnlocked(group));
    const last = open.find(({ id }) => this.store.read(`deal/${id}`).key === key);
    return open[0] && { group: (last ?? open[0]).id, isGuess: !last && open.length > 1 };
  }

  #nameOf({ group, day, isGuess }: Origin): string {
    if (isGuess) return say("earlier-name");
    const { level, tier, side, source } = this.#groupNamed(group) as Group;
    if (source) return source === "daily" ? say("daily-name", { day }) : say("linked-name");
    return level ? say("level-name", { level }) : say("tier-and-size", { tier, side });
  }

  #unfinished() {
    return this.saves.unfinished().flatMap((saved) => {
      const origin = this.#originOf(saved);
      return origin && saved.game.marks !== saved.game.puzzle.blank ? [{ ...saved, origin }] : [];
    });
  }

  #listUnfinished(): void {
    this.#controller.leave();
    const entries = this.#unfinished().map((saved) => ({
      name: say("unfinished-name", { kind: saved.packed.kind, name: this.#nameOf(saved.origin) }),
      game: saved.game,
      resume: () => this.#resume(saved),
      discard: () => this.#discard(saved.game),
    }));
    this.#controller.showDialog(unfinishedDialog(entries));
  }

  #discard(game: Game): void {
    const { game: current, puzzle } = this.#controller;
    this.saves.discard(game);
    if (puzzle.key !== game.puzzle.key || puzzle.symmetry !== game.puzzle.symmetry) return;
    current.beginAgain();
    this.#controller.start(current);
  }

  #resume(saved: Deal): void {
    this.#play((signal) => this.#solved(saved, signal));
  }

  /** A board that the player has met before, turned in any way, opens as that game. */
  async #openLink(): Promise<Notice> {
    const linked = linkedBoard();
    if (!linked) return asideNotice("link-damaged");
    const ways = Array.from({ length: SYMMETRIES }, (_, symmetry) => ({
      packed: turnPacked(linked, inverse(symmetry)) as Packed,
      symmetry,
    }));
    const isLinked = ({ packed, symmetry }: Deal) =>
      puzzleKey(packed) === puzzleKey(ways[symmetry].packed);
    const known = [
      ...ways.flatMap(({ packed, symmetry }) => this.saves.find(packed, symmetry) ?? []),
      ...this.groups.flatMap((group) => this.#lastDeal(group) ?? []).filter(isLinked),
      ...ways.filter(({ packed }) => this.#bank.has(puzzleKey(packed))),
    ].map((deal) => ({ ...deal, origin: this.#originOf(deal) }));
    const deal = known[0] ?? { ...ways[0], origin: undefined };
    return this.#play(async (signal) => {
      const origin = deal.origin ?? (await this.#originOfNew(linked));
      return this.#solved({ ...deal, origin }, signal);
    });
  }

  /** A friend may well send today's puzzle. */
  async #originOfNew(linked: Packed): Promise<Origin> {
    const daily = this.#groupNamed(`daily-${linked.kind}`) as Group;
    const day = today();
    const isDaily = await this.#dealer.isOfTheDay(linked, daily, day);
    return isDaily ? { group: daily.id, day } : { group: `linked-${linked.kind}` };
  }

  /** The deal with its solution, or a notice of why it has none to play for. */
  async #solved(deal: Deal, signal: AbortSignal): Promise<Deal | { tone: string }> {
    const banked = this.#bank.get(puzzleKey(deal.packed));
    if (banked) return { ...deal, packed: banked.packed };
    const { late, solutions } = await this.#controller.engine.solve(deal.packed, signal);
    if (late || solutions.length !== 1)
      return asideNotice("unplayable", { late, count: solutions.length });
    return { ...deal, packed: { ...deal.packed, solution: solutions[0] } };
  }

  /** The present game goes on until the board is found. Gives the notice, if there was trouble. */
  async #play(
    find: (signal: AbortSignal) => Promise<Deal | { tone: string }>,
    notice: Notice = null,
  ): Promise<Notice> {
    let trouble: Notice = null;
    const fail = (why: object) => {
      trouble = why;
      this.#controller.tell(why);
    };
    const start = (found: Deal | { tone: string }) =>
      "packed" in found ? this.#start(found, notice) : fail(found);
    await this.#controller.waitFor("board", find, start, fail);
    return trouble;
  }

  #start({ packed, symmetry, origin }: Deal, notice: Notice): void {
    const [controller, store] = [this.#controller, this.store];
    controller.leave();
    const isSameGroup = origin?.group === this.#origin.group;
    if (isSameGroup) this.saves.dropIfUntouched(controller.game);
    this.#origin = origin as Origin;
    const { id, kind, source } = this.group;
    store.writePlace("place", {
      ...store.readPlace("place"),
      kind,
      ...(!source && { [kind]: id }),
    });
    store.writePlace(`deal/${id}`, { key: puzzleKey(packed), symmetry, ...origin });
    controller.start(this.saves.resume(packed, symmetry), notice);
    showInAddress(controller.puzzle);
    this.#dealer.prepare(this.group);
  }
}

/** The player's own date, such as "2031-02-03". */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
