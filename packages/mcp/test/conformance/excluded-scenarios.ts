const ELICITATION_REASON = "Needs elicitation, which an unattended worker does not declare";
const DPOP_REASON = "DPoP is an optional extension; Errand uses bearer tokens";
const SKILLS_REASON = "The skills extension; Errand uses a server's tools only";

/** The reason for each excluded scenario. Every other client scenario must pass, including new ones. */
export const EXCLUDED_SCENARIOS: Record<string, string> = {
  "elicitation-sep1034-client-defaults": ELICITATION_REASON,
  "sep-2322-client-request-state": ELICITATION_REASON,
  "auth/enterprise-managed-authorization": "An extension that needs single sign-on; Errand's members are API keys",
  "auth/wif-jwt-bearer": "An extension that needs a workload identity token, which Errand is not given",
  "auth/dpop": DPOP_REASON,
  "auth/dpop-nonce": DPOP_REASON,
  "sep-2640-client-no-prefetch": SKILLS_REASON,
  "sep-2640-client-verify-digest": SKILLS_REASON,
  "sep-2640-client-verify-size": SKILLS_REASON,
  "sep-2640-client-verify-frontmatter": SKILLS_REASON,
};
