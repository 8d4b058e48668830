/** Occurrence counts by name. Every name is listed from the start, so that a zero is printed too. */
export function createCounter<Name extends string>(names: readonly Name[]) {
  const counts = Object.fromEntries(names.map((name) => [name, 0])) as Record<Name, number>;
  return {
    counts,
    add(name: Name, amount: number | boolean = 1): void {
      counts[name] += Number(amount);
    },
  };
}
