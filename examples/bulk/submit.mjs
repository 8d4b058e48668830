// Submits one triage run for each line of stdin, such as {"id": 41, "customer": "acme"}.
import { createInterface } from "node:readline";
import { createClient } from "errand/client";

const { ERRAND_URL, ERRAND_API_KEY, RESULTS_URL } = process.env;
const errand = createClient({ url: ERRAND_URL, apiKey: ERRAND_API_KEY });
const CONCURRENCY = 16;

const outputSchema = {
  type: "object",
  properties: { label: { enum: ["bug", "billing", "question"] }, reason: { type: "string" } },
  required: ["label", "reason"],
  additionalProperties: false,
};

const submitTicket = ({ id, customer }) =>
  errand.submit(
    {
      prompt: `Triage ticket ${id}.`,
      output_schema: outputSchema,
      require_tools: ["tickets.get_ticket"],
      read_only: true,
      priority: "batch",
      customer,
      metadata: { ticket: id },
      webhook: { url: RESULTS_URL },
    },
    // Rerunning the script after a failure then creates no duplicate runs.
    { idempotencyKey: `triage-${id}` },
  );

const tickets = [];
for await (const line of createInterface({ input: process.stdin })) if (line) tickets.push(JSON.parse(line));

// The concurrent loops share one iterator, so each ticket is submitted once.
const pendingTickets = tickets.values();
const submitPendingTickets = async () => {
  for (const ticket of pendingTickets) await submitTicket(ticket);
};
await Promise.all(Array.from({ length: CONCURRENCY }, submitPendingTickets));
console.log(`Submitted ${tickets.length} tickets`);
