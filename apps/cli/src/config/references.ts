const REFERENCE_PATTERN = /\$(\$)?\{(?:env:)?([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

/**
 * Replaces `${NAME}`, `${NAME:-default}` and Cursor's `${env:NAME}`; `$${NAME}` is the text `${NAME}`.
 * It works on parsed values and in one pass, so a variable's content can never change the file's structure.
 */
export function expandReferences(
  text: string,
  lookupVariable: (name: string) => string | undefined,
): { text: string; unsetVariables: string[] } {
  const unsetVariables: string[] = [];
  const expanded = text.replace(
    REFERENCE_PATTERN,
    (match, escaped: string | undefined, name: string, defaultValue?: string) => {
      if (escaped) return match.slice(1);
      const value = defaultValue === undefined ? lookupVariable(name) : lookupVariable(name) || defaultValue;
      if (value === undefined) unsetVariables.push(name);
      return value ?? match;
    },
  );
  return { text: expanded, unsetVariables };
}
