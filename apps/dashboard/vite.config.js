import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    // The content security policy blocks fonts in data: URLs.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    license: { fileName: "THIRD-PARTY-LICENSES.txt" },
  },
  server: { proxy: { "/v1": process.env.ERRAND_URL ?? "http://127.0.0.1:8080" } },
});
