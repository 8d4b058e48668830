import { useSyncExternalStore } from "react";

const STORAGE_KEY = "errand.key";

interface SessionState {
  /** Incremented on each sign-in and sign-out. */
  sessionId: number;
  currentKey: string | null;
  /** A key from a `#key=` link, pending the user's confirmation. */
  linkedKey: string | null;
  /** The reason that the previous session ended, unless the user signed out. */
  notice?: string;
}

let state: SessionState = {
  sessionId: 0,
  currentKey: sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY),
  linkedKey: null,
};
const listeners = new Set<() => void>();

function setState(nextState: SessionState): void {
  state = nextState;
  for (const listener of listeners) listener();
}

function subscribeToSession(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useSessionState = (): SessionState => useSyncExternalStore(subscribeToSession, () => state);
export const getCurrentKey = (): string | null => state.currentKey;

function clearStoredKey(): void {
  sessionStorage.removeItem(STORAGE_KEY);
  localStorage.removeItem(STORAGE_KEY);
}

export function signIn(key: string, { remember = false } = {}): void {
  clearStoredKey();
  (remember ? localStorage : sessionStorage).setItem(STORAGE_KEY, key);
  setState({ sessionId: state.sessionId + 1, currentKey: key, linkedKey: null });
}

/** Stores `key` after a rotation. The identity is the same, so `sessionId` and the query cache are kept. */
export function replaceKey(key: string): void {
  (localStorage.getItem(STORAGE_KEY) === state.currentKey ? localStorage : sessionStorage).setItem(STORAGE_KEY, key);
  setState({ ...state, currentKey: key });
}

export function signOut(notice?: string): void {
  if (notice && state.linkedKey) {
    signIn(state.linkedKey);
    return;
  }
  clearStoredKey();
  setState({ sessionId: state.sessionId + 1, currentKey: null, linkedKey: null, notice });
}

export const dismissLinkedKey = (): void => setState({ ...state, linkedKey: null });

/**
 * Reads and removes the `#key=` URL fragment. Anyone can send such a link, so replacing an existing session requires
 * confirmation.
 */
export function watchForLinkedKey(): void {
  const consumeLinkedKey = () => {
    const encoded = /^#key=(.+)/.exec(location.hash)?.[1];
    if (!encoded) return;
    history.replaceState(null, "", location.pathname + location.search);
    const key = new URLSearchParams(`key=${encoded.replaceAll("+", "%2B")}`).get("key") ?? "";
    if (state.currentKey === null) signIn(key);
    else if (key !== state.currentKey) setState({ ...state, linkedKey: key });
  };
  consumeLinkedKey();
  addEventListener("hashchange", consumeLinkedKey);
}
