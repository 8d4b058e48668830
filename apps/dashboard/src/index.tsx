/**
 * Entry point of the dashboard, which the API serves at `/`. May import client and protocol. It has no privileges of
 * its own: every operation is an API request with the session's key.
 */
import "./api/disable-zod-eval.ts";
import "./styles/index.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { queryClient } from "./api/query-client.ts";
import { AppRoutes } from "./app-routes.tsx";
import { SessionProvider } from "./session/session-provider.tsx";
import { watchForLinkedKey } from "./session/stored-key.ts";
import { applyTheme, getStoredTheme } from "./shell/theme.ts";

applyTheme(getStoredTheme());
watchForLinkedKey();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <SessionProvider>
        <AppRoutes />
      </SessionProvider>
    </QueryClientProvider>
  </StrictMode>,
);
