import { createHash } from "node:crypto";

/** Returns an integer from `min` to `max` inclusive, deterministic for a seed and call order. */
export type Random = (min: number, max: number) => number;

export function createSeededRandom(seed: string): Random {
  let callCount = 0;
  return (min, max) =>
    min + (createHash("sha256").update(`${seed} ${callCount++}`).digest().readUInt32BE() % (max - min + 1));
}

export const shuffle = <Item>(items: readonly Item[], random: Random): Item[] =>
  items
    .map((item) => ({ item, order: random(0, 1e9) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
