// @ts-check
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./workspace.js";

/**
 * Concatenates the licences of the bundled packages, which must be distributed with the bundle.
 * @param {string[]} inputs The bundle's source files, relative to the root.
 */
export function collectLicenceNotices(inputs) {
  const directories = new Set(inputs.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...directories].sort().map((directory) => {
    /** @param {string} file */
    const readPackageFile = (file) => readFileSync(join(ROOT, directory, file), "utf8");
    const { name, version, license } = JSON.parse(readPackageFile("package.json"));
    const licenceFiles = readdirSync(join(ROOT, directory)).filter((file) =>
      /^(licen[cs]e|notice)([.-]|$)/i.test(file),
    );
    return [`${name} ${version} (${license})`, ...licenceFiles.map(readPackageFile)].join("\n\n");
  });
  return notices.join(`\n\n${"-".repeat(80)}\n\n`);
}
