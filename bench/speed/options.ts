import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "3" },
    only: { type: "string" },
    profile: { type: "string" },
  },
});

if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error(`--rounds must be a positive integer, got "${values.rounds}".`);

export const options = {
  rounds: Number(values.rounds),
  /** Comma-separated contender names. */
  only: values.only?.split(","),
  /** The output file for a CPU profile of one additional Errand round. */
  profile: values.profile,
};

/** The parts named on the command line, or all. */
export function selectParts<Part>(parts: Record<string, Part>): Part[] {
  return (positionals.length > 0 ? positionals : Object.keys(parts)).map((name) => {
    if (!Object.hasOwn(parts, name)) throw new Error(`Unknown part "${name}". Expected one of: ${Object.keys(parts)}`);
    return parts[name] as Part;
  });
}
