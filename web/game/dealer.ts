// New boards for the full game: the bank's unseen ones first, and then fresh ones from the engine.

import { DEFAULT_SIDE } from "../engine/generating.ts";
import { puzzleKey, turnPacked } from "../shared/puzzle.js";
import type { Store } from "../shared/storage.js";
import { SYMMETRIES } from "../shared/symmetry.ts";
import { Engine } from "./engine.ts";
import type { Saves } from "./saves.ts";
import type { Deal, Group, Packed } from "./types.ts";

const MOST_REPEATS = 30; // a small board has only so many puzzles
const AHEAD = 4; // boards, so that one which is slow to build is seldom waited for
const ALL_SYMMETRIES = Array.from({ length: SYMMETRIES }, (_, symmetry) => symmetry);

interface Fresh {
  board: Promise<Packed>;
  count: number; // its place in the order of a seed
}

export class Dealer {
  // Its own, so that a hint never waits for a board. One goes on while the other is slow.
  readonly #engines = [new Engine(), new Engine()];
  readonly #store: Store;
  readonly #saves: Saves;
  readonly #seed: string | null;
  readonly #coming = new Map<Group, Fresh[]>();
  readonly #dealt = new Set<string>(); // fresh boards that this tab has shown, by their keys

  /** With a seed, each group's fresh boards come in the same order for every player. */
  constructor(store: Store, saves: Saves, seed: string | null) {
    this.#store = store;
    this.#saves = saves;
    this.#seed = seed;
  }

  /** Builds the next boards while the player is busy with this one. */
  prepare(group: Group): void {
    if (!group.source && !this.#unseen(group).length) this.#toCome(group);
  }

  async next(group: Group, signal: AbortSignal): Promise<Deal> {
    const [origin, unseen] = [{ group: group.id }, this.#unseen(group)];
    if (unseen.length) {
      const packed = unseen[below(unseen.length)];
      this.#store.write(`seen/${puzzleKey(packed)}`, { seen: true });
      return { packed, symmetry: below(SYMMETRIES), origin };
    }
    return { packed: await this.#fresh(group, signal), symmetry: 0, origin };
  }

  /** The same as `nurikave generate KIND --seed DAY`. */
  async ofTheDay({ id, kind }: Group, day: string): Promise<Deal> {
    const packed = await this.#engines[0].generate({ kind, seed: day });
    return { packed, symmetry: 0, origin: { group: id, day } };
  }

  async isOfTheDay(packed: Packed, group: Group, day: string): Promise<boolean> {
    if (packed.rows !== DEFAULT_SIDE || packed.cols !== DEFAULT_SIDE) return false;
    return puzzleKey((await this.ofTheDay(group, day)).packed) === puzzleKey(packed);
  }

  #unseen({ puzzles }: Group): Packed[] {
    const keyOf = (name: string) => /^(?:seen|solved|game)\/(.+?)(?:\/\d)?$/.exec(name)?.[1];
    const seen = new Set(puzzles.length ? this.#store.names().map(keyOf) : []);
    return puzzles.filter((packed) => !seen.has(puzzleKey(packed)));
  }

  async #fresh(group: Group, signal: AbortSignal): Promise<Packed> {
    for (let repeats = 0; ; repeats++) {
      const coming = this.#toCome(group);
      const [{ board, count }] = coming;
      const packed = await board.finally(() => {
        signal.throwIfAborted(); // then the board waits for the next time
        coming.shift();
      });
      if (repeats < MOST_REPEATS && this.#isKnown(packed, group)) continue;
      if (this.#seed !== null) this.#store.write(this.#entryOf(group), { count });
      this.#dealt.add(puzzleKey(packed));
      return packed;
    }
  }

  /** The group's next boards, which the engines build in turn. */
  #toCome(group: Group): Fresh[] {
    const { kind, level, side: rows, tier: difficulty } = group;
    const coming = this.#coming.get(group) ?? [];
    this.#coming.set(group, coming);
    while (coming.length < AHEAD) {
      const last = coming.at(-1) ?? this.#store.read(this.#entryOf(group));
      const count = 1 + (last.count >>> 0); // 0 if none is stored
      const seed = this.#seed === null ? undefined : `${this.#seed}/${count}`;
      const engine = this.#engines[count % this.#engines.length];
      const board = engine.generate({ kind, level, rows, difficulty, seed });
      board.catch(() => {}); // a failure is told of when its board is dealt
      coming.push({ board, count });
    }
    return coming;
  }

  /** Where it is stored how many of the seed's boards were dealt. */
  #entryOf({ id }: Group): string {
    return `dealt/${this.#seed}/${id}`;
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
