import { fileURLToPath } from "node:url";
import { getEnvVariable, getListenAddress } from "../config/environment.ts";

export const getApiOptions = () => ({
  ...getListenAddress(),
  publicUrl: getEnvVariable("ERRAND_PUBLIC_URL"),
  // The build writes the dashboard next to the bundle.
  dashboardDir: fileURLToPath(new URL("./dashboard", import.meta.url)),
});
