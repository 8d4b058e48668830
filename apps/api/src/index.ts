/**
 * Owns the HTTP service: authentication, input validation, the route handlers and the dashboard's static files.
 * It runs no agent loop and spawns no child process.
 * Imports protocol, runs, store and net, and mcp's presets and OAuth.
 */
export { type Api, type ApiOptions, startApi } from "./start-api.ts";
