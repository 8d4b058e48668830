import { createHttp } from "@errand/net";
import { getEnvVariable } from "../../config/environment.ts";
import { type LoadedConfig, loadConfig } from "../../config/load-config.ts";
import { withShutdownScope } from "../../runtime/shutdown-scope.ts";
import { applyStyle, formatSingleLine, print, printJson } from "../../terminal/print.ts";
import { checkModel } from "./check-model.ts";
import { type CheckResult, createSuccess, runCheck } from "./check-result.ts";
import { checkServers } from "./check-servers.ts";
import { checkService } from "./check-service.ts";
import { checkRedis, checkSecrets } from "./check-storage.ts";

const STATUS_STYLES = { ok: "green", warning: "yellow", failed: "red" } as const;

export const runDoctorCommand = ({ json }: { json?: boolean }) =>
  withShutdownScope(async (scope) => {
    let loadedConfig: LoadedConfig | undefined;
    const checks = [
      runCheck("config", () => {
        loadedConfig = loadConfig();
        const ignoredKeysSuffix =
          loadedConfig.ignoredKeys.length > 0 ? `; ignored keys: ${loadedConfig.ignoredKeys.join(", ")}` : "";
        return [
          createSuccess(loadedConfig.file ? `${loadedConfig.file}${ignoredKeysSuffix}` : "no file; using the defaults"),
        ];
      }),
      runCheck("secrets", checkSecrets),
      runCheck("redis", () => checkRedis(scope)),
    ];
    if (loadedConfig) {
      const { config } = loadedConfig;
      const { fetch, close } = createHttp();
      scope.defer(close);
      checks.push(
        runCheck("model", () => checkModel(config, fetch)),
        ...checkServers(config, fetch, scope),
      );
    }
    if (getEnvVariable("ERRAND_URL")) checks.push(runCheck("service", checkService));

    // The checks run concurrently and are reported in order.
    const results: CheckResult[] = [];
    for (const check of checks) {
      const checkResults = await check;
      results.push(...checkResults);
      if (!json) checkResults.forEach(printCheckResult);
    }
    if (json) printJson(results);
    process.exitCode = results.some(({ status }) => status === "failed") ? 1 : 0;
  });

function printCheckResult({ check, status, message }: CheckResult): void {
  print(
    applyStyle(STATUS_STYLES[status], status.padEnd(9)),
    applyStyle("bold", `${formatSingleLine(check)}: `),
    formatSingleLine(message),
  );
}
