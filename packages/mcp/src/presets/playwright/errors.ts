/** A script may have performed any number of actions before the one that failed. */
const SCRIPT_TOOL_PATTERN = /^browser_(evaluate|run_code)/;
/** Playwright logs these lines once it starts to dispatch input. */
const DISPATCH_LOG_PATTERN =
  /- (performing .* action|.* action done|selected specified option|elementHandle\.(press|type)\()/;
const LOCATOR_TIMEOUT_PATTERN = /Timeout \d+ms exceeded\.\s+Call log:\s+\S*\s*- waiting for /;
const BROWSER_LOST_PATTERN = /(page|context|browser) has been closed|(page|target) crashed/i;

export function mayHaveExecuted(name: string, errorText: string): boolean | undefined {
  // The other sections quote the page, which can contain any text.
  const message = /^### Error\n(.*?)(?=\n### |$)/s.exec(errorText)?.[1];
  if (message === undefined) return undefined;
  if (DISPATCH_LOG_PATTERN.test(message) || BROWSER_LOST_PATTERN.test(message)) return true;
  if (SCRIPT_TOOL_PATTERN.test(name) || !name.startsWith("browser_")) return undefined;
  return (
    /Timeout \d+ms exceeded|net::ERR_(?!CONNECTION_REFUSED|NAME_NOT_RESOLVED)/.test(message) &&
    !LOCATOR_TIMEOUT_PATTERN.test(message)
  );
}
