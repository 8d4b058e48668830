import { QueryClient } from "@tanstack/react-query";
import { getHttpStatus } from "./call-api.ts";

export const queryClient = new QueryClient({
  defaultOptions: {
    // A server on loopback is reachable even when `navigator.onLine` is false.
    queries: {
      networkMode: "always",
      retry: (failureCount, error) => failureCount < 1 && getHttpStatus(error) === undefined,
    },
    mutations: { networkMode: "always", gcTime: 0 },
  },
});
