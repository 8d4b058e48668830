import { config } from "zod";

// Zod probes `new Function` when it builds its first schema, which the browser reports as a CSP violation.
config({ jitless: true });
