/** Completes the sentence "SETTING must be …". It omits the value, which contains a password. */
export const DECODABLE_URL = "a URL whose user name and password are percent-encoded: write a literal % as %25";

/** False if decoding the user name or password of `url` would throw a `URIError`. The URL parser accepts a bare `%`. */
export function hasDecodableCredentials(url: string): boolean {
  const { username = "", password = "" } = URL.parse(url) ?? {};
  try {
    decodeURIComponent(`${username}:${password}`);
    return true;
  } catch {
    return false;
  }
}
