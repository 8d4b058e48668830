import { type AgentView, type Member, Role } from "@errand/protocol";
import { Plus, Users } from "lucide-react";
import { callApi } from "../api/call-api.ts";
import { useAllPages, useApiMutation } from "../api/hooks.ts";
import { useKeys } from "../api/names.ts";
import { toSentenceCase } from "../text/format.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Field, getFormText, Select } from "../ui/form.tsx";
import { Section } from "../ui/page.tsx";
import { EmptyState, ErrorAlert, QueryResult } from "../ui/states.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { RelativeTime } from "../ui/time.tsx";

const ROLE_OPTIONS = Role.options.map((role) => [role, toSentenceCase(role)] as const);
const ROLES_DESCRIPTION =
  "Interact runs the agent. Edit also changes it and its connections. Full also manages members.";

export function Members({ agent: { id, role: currentRole } }: { agent: AgentView }) {
  const members = useAllPages("listMembers", { params: { id } });
  const setRoleMutation = useApiMutation(({ key, role }: Pick<Member, "key" | "role">) =>
    callApi("setMember", { params: { id, key }, body: { role } }),
  );
  const canManageMembers = currentRole === "full";
  const actionsColumn: Column<Member> = {
    title: "Actions",
    className: "end",
    renderCell: ({ key, name }) => (
      <ConfirmButton
        label="Remove"
        className="small ghost"
        title={`Remove ${name}?`}
        submitLabel="Remove member"
        danger
        action={() => callApi("removeMember", { params: { id, key } })}
      >
        <p>
          Its open runs of this agent are cancelled. The credentials that it gave are deleted, so its connections stop
          until another member authenticates them.
        </p>
      </ConfirmButton>
    ),
  };
  return (
    <Section
      title="Members"
      description={ROLES_DESCRIPTION}
      actions={canManageMembers && <AddMemberButton id={id} members={members.data ?? []} />}
    >
      <ErrorAlert error={setRoleMutation.error} />
      <QueryResult query={members}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState icon={Users} title="No members yet">
              Only admins can use this agent. A member is an API key.
            </EmptyState>
          ) : (
            <Table
              label="Members"
              rows={rows}
              getRowKey={({ key }) => key}
              columns={[
                { title: "Member", renderCell: ({ name }) => <strong>{name}</strong> },
                {
                  title: "Key id",
                  renderCell: ({ key }) => <span className="mono muted">{key}</span>,
                  className: "desktop-only",
                },
                {
                  title: "Role",
                  renderCell: ({ key, name, role }) =>
                    canManageMembers ? (
                      <Select
                        label={`Role of ${name}`}
                        value={role}
                        options={ROLE_OPTIONS}
                        onChange={(next) => setRoleMutation.mutate({ key, role: next })}
                      />
                    ) : (
                      toSentenceCase(role)
                    ),
                },
                {
                  title: "Added",
                  renderCell: ({ added_at }) => <RelativeTime time={added_at} />,
                  className: "desktop-only",
                },
                ...(canManageMembers ? [actionsColumn] : []),
              ]}
            />
          )
        }
      </QueryResult>
    </Section>
  );
}

function AddMemberButton({ id, members }: { id: string; members: Member[] }) {
  const keys = useKeys().data?.filter((key) => !key.revoked_at && !members.some((member) => member.key === key.id));
  const addMember = (form: FormData) =>
    callApi("setMember", {
      params: { id, key: getFormText(form, "key") ?? "" },
      body: { role: Role.parse(form.get("role")) },
    });
  return (
    <ConfirmButton
      label={
        <>
          <Plus />
          Add member
        </>
      }
      title="Add a member"
      submitLabel="Add"
      action={addMember}
    >
      {keys ? (
        <Field label="Key" hint={keys.length === 0 && "There is no other key to add. Issue one under Admin."}>
          <select name="key" required>
            {keys.map((key) => (
              <option key={key.id} value={key.id}>
                {key.name}
              </option>
            ))}
          </select>
        </Field>
      ) : (
        <Field label="Key id" hint="Not the key itself. Its holder finds the id by clicking their name in the sidebar.">
          <input name="key" required pattern="\s*key_[0-9a-f]{24}\s*" placeholder="key_…" autoComplete="off" />
        </Field>
      )}
      <Field label="Role" hint={ROLES_DESCRIPTION}>
        <select name="role" defaultValue="interact">
          {ROLE_OPTIONS.map(([role, label]) => (
            <option key={role} value={role}>
              {label}
            </option>
          ))}
        </select>
      </Field>
    </ConfirmButton>
  );
}
