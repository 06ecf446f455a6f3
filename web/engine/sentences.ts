// The sentence for a step or a hint, made from its facts alone, as deduction/sentences.py makes it.

import type { Catalogue, Cell, Facts } from "../shared/catalogue.ts";

type Value = "wall" | "open";

export interface StepFacts {
  technique: string;
  wall: readonly Cell[];
  open: readonly Cell[];
  facts: Facts;
}

export interface CaseFacts {
  cell: Cell;
  value: Value;
  chain: readonly StepFacts[];
}

export interface HintFacts {
  action: string;
  cell: Cell | null;
  value: Value | null;
  step: StepFacts | null;
  unique: boolean;
  isLate: boolean; // a limit was met before a step was found
}

export function reasonOf(catalogue: Catalogue, step: StepFacts): string {
  const { technique, wall, open, facts } = step;
  const told = technique === "contradiction" ? { breaks: facts } : facts;
  return catalogue.say(`reason-${technique}`, { wall, open, ...told });
}

export function caseReason(catalogue: Catalogue, { cell, value, chain }: CaseFacts): string {
  return catalogue.say("case-reason", { cell, value, ...factsOfChain(chain) });
}

/** The facts of the what-if that has this chain. */
export function factsOfChain(chain: readonly StepFacts[]): Facts {
  const forced = chain.slice(0, -1).map(({ wall, open }) => ({ wall, open }));
  return { forced, breaks: chain[chain.length - 1].facts };
}

export function hintReason(catalogue: Catalogue, hint: HintFacts): string {
  const { action, cell, value, step, unique, isLate } = hint;
  const reason = step
    ? reasonOf(catalogue, step)
    : catalogue.say(`hint-${action}`, { cell, value, unique, late: isLate });
  return catalogue.paragraph(reason, !unique && catalogue.say("several-solutions"));
}

/** Such as "Island exit · easy". */
export function stepTitle(catalogue: Catalogue, step: { technique: string; tier: string }): string {
  const technique = catalogue.say(`technique-${step.technique}`);
  return catalogue.say("step-title", { technique, tier: step.tier });
}
