import { options } from "./options.ts";

/** Each contender's value in each round. */
export type Samples = Map<string, number[]>;

export function getMedian(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export const formatNumber = (value: number): string => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

export const formatMedianAndRange = (values: readonly number[] = []): string =>
  values.length === 0
    ? ""
    : `${formatNumber(getMedian(values))} (${formatNumber(Math.min(...values))}–${formatNumber(Math.max(...values))})`;

/**
 * Measures each subject once per round, rotating the order, so that changes in machine load affect all equally. Returns
 * the samples of each quantity.
 */
export async function measureInRounds<Subject, Quantity extends string>(
  subjects: Map<string, Subject>,
  measure: (subject: Subject) => Promise<Record<Quantity, number>>,
  rounds = options.rounds,
): Promise<Record<Quantity, Samples>> {
  const samples: Record<string, Samples> = {};
  const order = [...subjects];
  for (let round = 0; round < rounds; round++) {
    for (const [name, subject] of order) {
      for (const [quantity, value] of Object.entries<number>(await measure(subject))) {
        samples[quantity] ??= new Map();
        samples[quantity].set(name, [...(samples[quantity].get(name) ?? []), value]);
      }
    }
    order.push(...order.splice(0, 1));
  }
  return samples;
}

export const indexByName = <Named extends { name: string }>(items: Named[]) =>
  new Map(items.map((item) => [item.name, item]));
