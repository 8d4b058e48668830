import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ADMIN_KEY, getErrandBinPath } from "../../../packages/testkit/src/errand-process.ts";
import { temporaryDirectory } from "../compile.ts";
import { createErrandContender } from "../contenders.ts";
import { withFixture } from "../fixture.ts";
import { options } from "../options.ts";
import { printSamples } from "../report.ts";
import { measureInRounds } from "../statistics.ts";
import { STANDARD_WORKLOAD } from "../workload.ts";
import { connectToApi } from "./api-client.ts";

/** Measures the time from spawn to exit of each command, with an empty Node process as the baseline. */
export const benchmarkCli = () =>
  withFixture(STANDARD_WORKLOAD, async (fixture) => {
    const contender = await createErrandContender(fixture);
    const api = await connectToApi(fixture, contender.start("api"));
    const { id } = await api.submit();
    const env = { ERRAND_URL: api.url, ERRAND_API_KEY: ADMIN_KEY };
    const commands = new Map([
      ["node -e 0", ["-e", "0"]],
      ["errand --help", [getErrandBinPath(), "--help"]],
      ["errand runs show ID", [getErrandBinPath(), "runs", "show", id]],
    ]);

    async function timeCommand(args: string[]) {
      const startedAt = performance.now();
      await promisify(execFile)(process.execPath, args, { cwd: temporaryDirectory, env });
      return { ms: performance.now() - startedAt };
    }
    await measureInRounds(commands, timeCommand, 1);
    printSamples("Command", { "Time, ms": (await measureInRounds(commands, timeCommand, 2 * options.rounds)).ms });
  });
