import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useApiQuery } from "../api/hooks.ts";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorAlert, LoadingSkeleton } from "../ui/states.tsx";
import { MeContext } from "./me.ts";
import { SignInPage } from "./sign-in-page.tsx";
import { dismissLinkedKey, signIn, signOut, useSessionState } from "./stored-key.ts";

export function SessionProvider({ children }: { children: ReactNode }) {
  const { sessionId, currentKey, linkedKey, notice } = useSessionState();
  const client = useQueryClient();
  const [cachedSessionId, setCachedSessionId] = useState(sessionId);
  if (cachedSessionId !== sessionId) {
    // Data cached for one API key must not be shown to another.
    client.clear();
    setCachedSessionId(sessionId);
  }
  if (currentKey === null) return <SignInPage notice={notice} />;
  return (
    <Session key={sessionId} linkedKey={linkedKey}>
      {children}
    </Session>
  );
}

function Session({ linkedKey, children }: { linkedKey: string | null; children: ReactNode }) {
  const me = useApiQuery("getMe", {}, { refetchInterval: 60_000 });
  if (!me.data) {
    return (
      <main className="auth-layout">
        {me.error ? (
          <div className="auth-card stack">
            <h1>Errand</h1>
            <ErrorAlert error={me.error} onRetry={me.refetch} />
            <button type="button" className="button" onClick={() => signOut()}>
              Use another key
            </button>
          </div>
        ) : (
          <LoadingSkeleton rows={1} />
        )}
      </main>
    );
  }
  return (
    <MeContext value={me.data}>
      {children}
      {linkedKey && (
        <Dialog title="Switch to the key in this link?" onClose={dismissLinkedKey}>
          <p>You are signed in as {me.data.name}. Whoever else holds the link's key can see what you do with it.</p>
          <div className="actions end">
            <button type="button" className="button" onClick={dismissLinkedKey}>
              Stay signed in
            </button>
            <button type="button" className="button primary" onClick={() => signIn(linkedKey)}>
              Switch key
            </button>
          </div>
        </Dialog>
      )}
    </MeContext>
  );
}
