export interface CheckResult {
  check: string;
  status: "ok" | "warning" | "failed";
  /** For a warning or a failure, includes the fix. */
  message: string;
}

export type CheckOutcome = Omit<CheckResult, "check">;

export const createSuccess = (message: string): CheckOutcome => ({ status: "ok", message });
export const createWarning = (message: string): CheckOutcome => ({ status: "warning", message });
export const createFailure = (message: string): CheckOutcome => ({ status: "failed", message });

/** Runs one check. An exception becomes a `failed` result, so the other checks continue. */
export async function runCheck(
  check: string,
  getOutcomes: () => CheckOutcome[] | Promise<CheckOutcome[]>,
): Promise<CheckResult[]> {
  try {
    return (await getOutcomes()).map((outcome) => ({ check, ...outcome }));
  } catch (error) {
    return (error as Error).message.split("\n").map((message) => ({ check, ...createFailure(message) }));
  }
}
