export { applyPreset, detectPresetByTools, findPreset, PRESETS, UnknownPresetError } from "./apply-preset.ts";
export type { Preset, PresetAuth, ToolAdvice } from "./preset.ts";
