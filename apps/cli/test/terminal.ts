import { spawn } from "node:child_process";
import { getErrandBinPath, waitUntil } from "@errand/testkit";

/** Runs the built CLI in a pseudo-terminal through script(1). */
export function spawnInTerminal(args, { cwd, env = {} }) {
  const commandLine = [process.execPath, getErrandBinPath(), ...args];
  const quotedCommand = commandLine.map((argument) => `'${argument.replaceAll("'", "'\\''")}'`).join(" ");
  // BSD's script cannot read from the socket that Node gives a child as stdin, so `cat` makes it a pipe.
  const [command, ...scriptArgs] =
    process.platform === "darwin"
      ? ["bash", "-c", `exec script -q /dev/null ${quotedCommand} < <(cat 2>&-)`]
      : ["script", "-qec", `exec ${quotedCommand}`, "/dev/null"];
  const child = spawn(command, scriptArgs, { cwd, env: { PATH: process.env.PATH, TERM: "xterm", ...env } });
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
  });
  child.stdin.on("error", () => {});
  const exited = new Promise((resolve) => child.once("close", resolve));
  return {
    exited,
    getScreen: () => screen,
    waitForOutput: (pattern) => waitUntil(() => pattern.exec(screen)),
    sendInput: (text) => child.stdin.write(text),
    stop() {
      child.stdin.write("\x03");
      return exited;
    },
  };
}
