// New boards for the full game: the bank's unseen ones first, and then fresh ones from the engine.

import { puzzleKey, turnPacked } from "../shared/puzzle.js";
import type { Store } from "../shared/storage.js";
import { SYMMETRIES } from "../shared/symmetry.ts";
import { Engine } from "./engine.ts";
import type { Saves } from "./saves.ts";
import type { Deal, Group, Packed } from "./types.ts";

const MOST_REPEATS = 30; // a small board has only so many puzzles
const ALL_SYMMETRIES = Array.from({ length: SYMMETRIES }, (_, symmetry) => symmetry);

interface Fresh {
  packed: Packed;
  count: number; // its place in the order of a seed
}

export class Dealer {
  readonly #engine = new Engine(); // its own, so that a hint never waits for a board
  readonly #store: Store;
  readonly #saves: Saves;
  readonly #seed: string | null;
  readonly #ready = new Map<Group, Promise<Fresh>>();
  readonly #dealt = new Set<string>(); // fresh boards that this tab has shown, by their keys

  /** With a seed, each group's fresh boards come in the same order for every player. */
  constructor(store: Store, saves: Saves, seed: string | null) {
    this.#store = store;
    this.#saves = saves;
    this.#seed = seed;
  }

  /** Builds the next board while the player is busy with this one. */
  prepare(group: Group): void {
    if (!group.source && !this.#unseen(group).length) this.#fresh(group).catch(() => {});
  }

  async next(group: Group, signal: AbortSignal): Promise<Deal> {
    const [origin, unseen] = [{ group: group.id }, this.#unseen(group)];
    if (unseen.length) {
      const packed = unseen[below(unseen.length)];
      this.#store.write(`seen/${puzzleKey(packed)}`, { seen: true });
      return { packed, symmetry: below(SYMMETRIES), origin };
    }
    const { packed, count } = await this.#fresh(group).finally(() => {
      signal.throwIfAborted(); // then the board waits for the next time
      this.#ready.delete(group);
    });
    if (this.#seed !== null) this.#store.write(`dealt/${this.#seed}/${group.id}`, { count });
    this.#dealt.add(puzzleKey(packed));
    return { packed, symmetry: 0, origin };
  }

  /** The same as `nurikave generate KIND --seed DAY`. */
  async ofTheDay({ id, kind }: Group, day: string): Promise<Deal> {
    const packed = await this.#engine.generate({ kind, seed: day });
    return { packed, symmetry: 0, origin: { group: id, day } };
  }

  #unseen({ puzzles }: Group): Packed[] {
    const keyOf = (name: string) => /^(?:seen|solved|game)\/(.+?)(?:\/\d)?$/.exec(name)?.[1];
    const seen = new Set(puzzles.length ? this.#store.names().map(keyOf) : []);
    return puzzles.filter((packed) => !seen.has(puzzleKey(packed)));
  }

  #fresh(group: Group): Promise<Fresh> {
    const ready = this.#ready.get(group) ?? this.#build(group);
    this.#ready.set(group, ready);
    return ready;
  }

  async #build(group: Group): Promise<Fresh> {
    const { id, kind, level, side: rows, tier: difficulty } = group;
    const first = 1 + (Number(this.#store.read(`dealt/${this.#seed}/${id}`).count) || 0);
    for (let count = first; ; count++) {
      const seed = this.#seed === null ? undefined : `${this.#seed}/${count}`;
      const packed = await this.#engine.generate({ kind, level, rows, difficulty, seed });
      if (count === first + MOST_REPEATS || !this.#isKnown(packed, group)) return { packed, count };
    }
  }

  /** However it is turned. */
  #isKnown(packed: Packed, { puzzles }: Group): boolean {
    const banked = new Set(puzzles.map(puzzleKey));
    return ALL_SYMMETRIES.map((symmetry) => turnPacked(packed, symmetry) as Packed).some(
      (turned) =>
        this.#dealt.has(puzzleKey(turned)) ||
        banked.has(puzzleKey(turned)) ||
        this.#saves.wasSolved(turned) ||
        this.#saves.find(turned, 0),
    );
  }
}

function below(limit: number): number {
  return Math.floor(Math.random() * limit);
}
