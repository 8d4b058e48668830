import { useSearchParams } from "wouter";

/**
 * State stored in the query parameters `names`, so that it survives reloads and sharing. An empty value removes its
 * parameter.
 */
export function useUrlState<Name extends string>(names: readonly Name[]) {
  const [params, setParams] = useSearchParams();
  type Values = Partial<Record<Name, string>>;
  const values = Object.fromEntries(names.flatMap((name) => (params.get(name) ? [[name, params.get(name)]] : [])));

  function updateUrlState(changes: Values) {
    const nextParams = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries<string | undefined>(changes)) {
      if (value) nextParams.set(name, value);
      else nextParams.delete(name);
    }
    setParams(nextParams, { replace: true });
  }
  return [values as Values, updateUrlState] as const;
}
