import type { Me, Scope } from "@errand/protocol";
import { createContext, use } from "react";

export const MeContext = createContext<Me | null>(null);

/** Returns the identity of the session's API key. Valid only inside `SessionProvider`. */
export const useMe = (): Me => use(MeContext) as Me;

/** Whether `me` has `admin` or any of `scopes`. Controls rendering only; the API enforces authorization. */
export const hasAnyScope = (me: Me, ...scopes: Scope[]): boolean =>
  me.scopes.some((scope) => scope === "admin" || scopes.includes(scope));
