import { type AgentView, hasRole } from "@errand/protocol";
import { Plug, Plus } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useAllPages } from "../api/hooks.ts";
import { usePollInterval } from "../api/polling.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Section } from "../ui/page.tsx";
import { Alert, EmptyState, QueryResult } from "../ui/states.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { AddConnectionDialog } from "./add-connection.tsx";
import { ConnectionCard } from "./connection-card.tsx";
import { getVerificationStep, useConnectMutation } from "./use-connect.ts";

export function Connections({ agent }: { agent: AgentView }) {
  const query = useAllPages(
    "listConnections",
    { params: { id: agent.id } },
    { refetchInterval: usePollInterval(10_000) },
  );
  const connectMutation = useConnectMutation(agent.id);
  const [urlState, updateUrlState] = useUrlState(["connection", "sign_in"]);
  const [callbackParams] = useState(urlState);

  const handleSignInCallback = useEffectEvent(() => {
    if (!callbackParams.connection) return;
    updateUrlState({ connection: "", sign_in: "" });
    if (callbackParams.sign_in === "ok") connectMutation.mutate({ name: callbackParams.connection, action: "test" });
  });
  useEffect(() => handleSignInCallback(), []);

  const callbackConnection = query.data?.find(({ name }) => name === callbackParams.connection);
  const addButton = agent.origin === "api" && hasRole(agent.role, "edit") && (
    <DialogButton
      label={
        <>
          <Plus />
          Add connection
        </>
      }
      className="primary"
    >
      {(close) => (
        <AddConnectionDialog
          agent={agent.id}
          connections={query.data ?? []}
          onAdded={(added) => connectMutation.mutate(getVerificationStep(added))}
          onClose={close}
        />
      )}
    </DialogButton>
  );
  const description =
    agent.origin === "config"
      ? "This agent's servers come from the config file. Change them there."
      : "Each belongs to this agent alone, and acts through the account of the member who authenticated it.";
  return (
    <Section title="Connections" description={description} actions={addButton}>
      {callbackConnection && callbackParams.sign_in === "failed" && (
        <Alert variant="error">The sign-in to {callbackConnection.display_name} did not finish.</Alert>
      )}
      {callbackConnection?.status === "connected" && callbackParams.sign_in === "ok" && (
        <Alert variant="success">Signed in to {callbackConnection.display_name}.</Alert>
      )}
      <QueryResult query={query}>
        {(connections) =>
          connections.length === 0 ? (
            <EmptyState icon={Plug} title="No connections yet">
              Connect an MCP server to give this agent tools.
            </EmptyState>
          ) : (
            connections.map((connection) => (
              <ConnectionCard
                key={connection.name}
                connection={connection}
                role={agent.role}
                connectMutation={connectMutation}
              />
            ))
          )
        }
      </QueryResult>
    </Section>
  );
}
