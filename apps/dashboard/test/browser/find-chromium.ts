import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const EXECUTABLE_NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Returns Chromium's path. Also jest's `globalSetup`, so a missing browser fails once, before any test starts. */
export default function findChromium() {
  const { CHROMIUM, PATH = "" } = process.env;
  const candidatePaths = EXECUTABLE_NAMES.flatMap((name) =>
    PATH.split(delimiter).map((directory) => join(directory, name)),
  );
  const executablePath = (CHROMIUM ? [CHROMIUM] : candidatePaths).find((path) => existsSync(path));
  if (executablePath) return executablePath;
  throw new Error(
    CHROMIUM
      ? `CHROMIUM is ${CHROMIUM}, which does not exist.`
      : "The browser tests need Chromium. Install it (apt-get install chromium), or set CHROMIUM to a browser's path.",
  );
}
