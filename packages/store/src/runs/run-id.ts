import { v7 } from "uuid";

/** A UUIDv7, whose first twelve digits are the time, so ids sort in the order that runs were accepted. */
export const createRunId = (): string => `run_${v7().replaceAll("-", "")}`;

export const isRunId = (text: string): boolean => /^run_[0-9a-f]{32}$/.test(text);

export const getCreationTimeMs = (id: string): number => Number.parseInt(id.slice(4, 16), 16);

/** Sorts after every id made before `timeMs`, and before every other. */
export const getIdBoundary = (timeMs: number): string => `run_${Math.max(timeMs, 0).toString(16).padStart(12, "0")}`;
