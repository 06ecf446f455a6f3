// The sentences of nurikave/locales/. This follows catalogue.py there, and a test holds them equal.

/*! With @fluent/bundle by Mozilla, under https://www.apache.org/licenses/LICENSE-2.0 */
import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentValue,
} from "@fluent/bundle";

/** The text of each language's file. See ../catalogues.js. */
declare const CATALOGUES: Record<string, string>;

export const LANGUAGES: readonly string[] = Object.keys(CATALOGUES);
export const DEFAULT_LANGUAGE = "en";

/** A row and a column, from 0. */
export type Cell = readonly [number, number];
export type Fact = string | number | boolean | null | undefined | Cell | Facts | readonly Fact[];
export interface Facts {
  readonly [name: string]: Fact;
}

const MOST_LISTED = 8;

export class Catalogue {
  readonly language: string;
  readonly #bundle: FluentBundle;

  constructor(language: string) {
    this.language = language;
    this.#bundle = new FluentBundle(language, { useIsolating: false, functions: FUNCTIONS });
    this.#bundle.addResource(new FluentResource(CATALOGUES[language]));
  }

  /** It throws if the message or one of its facts is missing. */
  say(id: string, facts: Facts = {}): string {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${this.language}.ftl has no message ${id}`);
    const named = Object.entries(facts).map(([name, fact]) => [name, this.#argument(name, fact)]);
    return this.#bundle.formatPattern(pattern, Object.fromEntries(named));
  }

  /** Such as "a, b and c". A long list ends in how many more there are. */
  listing(items: readonly string[]): string {
    if (items.length < 3) return items.join(this.say("list-pair"));
    const shown = items.slice(0, Math.min(items.length, MOST_LISTED) - 1);
    const count = items.length - shown.length;
    const last = count > 1 ? this.say("list-more", { count }) : items.at(-1);
    return shown.join(this.say("list-comma")) + this.say("list-last") + last;
  }

  /** One after another, without those that are missing. */
  paragraph(...sentences: (string | false | null | undefined)[]): string {
    return this.say("paragraph", { sentences: sentences.filter(Boolean) });
  }

  #argument(name: string, fact: Fact): FluentValue {
    if (typeof fact === "number") return plainNumber(fact);
    if (typeof fact === "boolean") return yesOrNo(fact);
    if (!Array.isArray(fact) || isCell(fact)) return this.#words(name, fact);
    return new List(fact, this, (item) => this.#words(name, item));
  }

  /** A group of cells, or of facts, is told by the message for the fact that holds it. */
  #words(name: string, fact: Fact): string {
    if (fact === null || typeof fact !== "object") return String(fact ?? "none");
    if (isCell(fact)) return `R${fact[0] + 1}C${fact[1] + 1}`;
    const facts = (Array.isArray(fact) ? { cells: fact } : fact) as Facts;
    return this.say(facts.fault ? `fault-${facts.fault}` : `fact-${name}`, facts);
  }
}

/** Its items are put into words only if a message asks for them. */
class List extends FluentType<readonly Fact[]> {
  readonly #catalogue: Catalogue;
  readonly wordsFor: (item: Fact) => string;

  constructor(items: readonly Fact[], catalogue: Catalogue, wordsFor: (item: Fact) => string) {
    super(items);
    this.#catalogue = catalogue;
    this.wordsFor = wordsFor;
  }

  toString(): string {
    return this.#catalogue.listing(this.value.map(this.wordsFor));
  }
}

const FUNCTIONS = {
  COUNT: (lists: List[]) => plainNumber(lists.reduce((sum, list) => sum + list.value.length, 0)),
  EXCEEDS: ([list, most]: [List, FluentNumber]) => yesOrNo(list.value.length > most.value),
  FIRST: ([list]: [List]) => list.wordsFor(list.value[0]),
  JOIN: ([list, between]: [List, string]) => list.value.map(list.wordsFor).join(between),
  CAPITALISED: ([words]: [string]) => words.charAt(0).toUpperCase() + words.slice(1),
} as unknown as Record<string, FluentFunction>;

function isCell(fact: Fact): fact is Cell {
  return Array.isArray(fact) && typeof fact[0] === "number";
}

function plainNumber(value: number): FluentNumber {
  return new FluentNumber(value, { useGrouping: false });
}

function yesOrNo(isSo: boolean): string {
  return isSo ? "yes" : "no";
}

const loaded = new Map<string, Catalogue>();

export function catalogueOf(language: string = DEFAULT_LANGUAGE): Catalogue {
  if (!LANGUAGES.includes(language)) {
    throw new RangeError(`unknown language '${language}': use ${LANGUAGES.join(", ")}`);
  }
  const catalogue = loaded.get(language) ?? new Catalogue(language);
  loaded.set(language, catalogue);
  return catalogue;
}

let languageInUse = DEFAULT_LANGUAGE;

/**
 * A page or a widget calls this before it draws anything, and gives the result to its `lang`.
 * With no language, it takes the first of the browser's that has a catalogue.
 */
export function useLanguage(language?: string | null): string {
  const wanted = language ? [language] : navigator.languages.flatMap(withoutRegion);
  languageInUse = wanted.find((each) => LANGUAGES.includes(each)) ?? DEFAULT_LANGUAGE;
  return languageInUse;
}

function withoutRegion(tag: string): string[] {
  return [tag, tag.split("-")[0]];
}

export function catalogueInUse(): Catalogue {
  return catalogueOf(languageInUse);
}

export function say(id: string, facts?: Facts): string {
  return catalogueInUse().say(id, facts);
}

export function paragraph(...sentences: Parameters<Catalogue["paragraph"]>): string {
  return catalogueInUse().paragraph(...sentences);
}
