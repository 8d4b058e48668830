import { unescape as unescapeUrl } from "node:querystring";
import { isRedactable } from "@errand/net";
import type { ServerConfig } from "@errand/protocol";

/** Settings that may contain credentials, such as a server's or the variables of a `.env` file. */
export type SecretSource = Pick<ServerConfig, "url" | "headers" | "env" | "args">;

export interface Secret {
  value: string;
  /** Unlikely to occur in text for any other reason, unlike a password such as "postgres". */
  isDistinctive: boolean;
}

/** `isInferred` is set if only the format of `value`, and no name, suggests a secret. */
type Candidate = { value: string; isInferred?: true };

const SECRET_NAME_PATTERN =
  /token|key|secret|pass|pwd|auth(?!or(?!i[sz]))|credential|cookie|session|signature|bearer|(^|[-_])(pat|sig)$/i;
const SETTING_NAME_PATTERN =
  /(^|[-_])((?<!session.)ids?|path|file|dir|root|ur[il]|host|name|user|email|version|type|mode|method|region)$/i;
const NON_SECRET_NAME_PATTERN = /(project|space|issue|partition|primary|sort)[-_]?key|keyword|max[-_]\w*tokens/i;
/** The value of such a name is an identifier, although it looks generated. */
const RESOURCE_NAME_PATTERN = /(^|[-_])(page|database|doc|sheet|folder|bucket|project|workspace|commit)([-_]ur[il])?$/i;
/** Matches a generated value: 16 or more characters with a digit and no whitespace, and not a path. */
const GENERATED_VALUE_PATTERN = /^(?=\D*\d)[\w+][\w+/=.~-]{15,}$/;
/** Matches 16 consecutive letters and digits with a digit among them, which a name such as "reports-2027-eu" lacks. */
const RANDOM_SUBSTRING_PATTERN = /(?=[a-z]{0,15}\d)[a-z\d]{16}/i;
/** Matches a very short value, one word, a short phrase or a number. */
const ORDINARY_TEXT_PATTERN = /^(.{0,7}|[a-z]{0,15}|[a-z_. -]{0,11}|[\d.]{0,11})$/i;
const FILE_PATH_PATTERN = /^(~|\.{0,2})\/[\w./-]+$/;

export const isSecretName = (name: string): boolean =>
  SECRET_NAME_PATTERN.test(name) && !NON_SECRET_NAME_PATTERN.test(name) && !SETTING_NAME_PATTERN.test(name);

export function toSecret({ value, isInferred }: Candidate): Secret {
  const needsRandomness = isInferred || FILE_PATH_PATTERN.test(value);
  return {
    value,
    isDistinctive: needsRandomness ? RANDOM_SUBSTRING_PATTERN.test(value) : !ORDINARY_TEXT_PATTERN.test(value),
  };
}

/**
 * A value is a credential if its name or its format says so. A setting such as a directory or a page id is not, since
 * the model needs it in results.
 */
export function findSecrets({ headers = {}, env = {}, args = [], url = "" }: SecretSource): Secret[] {
  const candidates = [
    ...[...Object.entries(headers), ...Object.entries(env)].flatMap(([name, value]) => findInSetting(name, value)),
    ...args.flatMap((arg, index) => findInArgument(arg, args[index - 1])),
    ...findInUrl(url),
  ];
  return candidates.filter(({ value }) => isRedactable(value)).map(toSecret);
}

function findInSetting(name: string, value: string): Candidate[] {
  const candidates = /^\w[\w+.-]*:\/\//.test(value) ? findInUrl(value) : findInValue(name, value);
  return RESOURCE_NAME_PATTERN.test(name) ? candidates.filter(({ isInferred }) => !isInferred) : candidates;
}

function findInValue(name: string, value: string): Candidate[] {
  const nestedCandidates = value.startsWith("{") ? findInJson(value) : [];
  if (isSecretName(name) || /^(Bearer|Basic) /.test(value))
    return [...[value, ...splitCredential(name, value)].map((part) => ({ value: part })), ...nestedCandidates];
  const looksGenerated = !SETTING_NAME_PATTERN.test(name) && GENERATED_VALUE_PATTERN.test(value);
  return looksGenerated ? [{ value, isInferred: true }] : nestedCandidates;
}

/** A server may quote a token without its scheme, one cookie of several, or one line of a key. */
function splitCredential(name: string, value: string): string[] {
  const [, scheme, credential] = /^([\w-]+) +(\S+)$/.exec(value) ?? [];
  if (credential && scheme?.toLowerCase() === "basic") {
    const userAndPassword = Buffer.from(credential, "base64").toString();
    return [credential, userAndPassword, userAndPassword.slice(userAndPassword.indexOf(":") + 1)];
  }
  if (/cookie/i.test(name)) return value.split(";").map((cookie) => cookie.slice(cookie.indexOf("=") + 1));
  if (credential) return [credential];
  // PEM boundaries and the lines of a JSON document also occur in unrelated files.
  return value
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !/^(-----|"[^"]*":)/.test(line));
}

function findInJson(text: string): Candidate[] {
  const candidates: Candidate[] = [];
  try {
    JSON.parse(
      text,
      (name, value) => void (typeof value === "string" && candidates.push(...findInSetting(name, value))),
    );
  } catch {
    // `text` starts with "{" but is not JSON.
  }
  return candidates;
}

function findInUrl(text: string): Candidate[] {
  const url = URL.parse(text);
  if (!url) return [];
  return [
    { value: url.password },
    { value: unescapeUrl(url.password) },
    ...[url.username, ...url.pathname.split("/")]
      .filter((part) => part.length >= 24 && GENERATED_VALUE_PATTERN.test(part))
      .map((value): Candidate => ({ value, isInferred: true })),
    ...[...url.searchParams].flatMap(([name, value]) => findInSetting(name, value)),
  ];
}

/**
 * Handles `--token=X`, `--token X`, `NAME=X`, `Authorization: Bearer X` and URLs. A positional argument is never a
 * secret.
 */
function findInArgument(arg: string, previousArg = ""): Candidate[] {
  const [, name, value] = /^([\w-]+)(?:=|:(?!\/\/) ?)(.+)$/s.exec(arg) ?? [];
  if (name && value) return findInSetting(name, value);
  const isValue =
    /^--(?!no-)[\w-]+$/.test(previousArg) && SECRET_NAME_PATTERN.test(previousArg) && !arg.startsWith("-");
  return isValue ? findInSetting(previousArg, arg) : findInUrl(arg);
}
