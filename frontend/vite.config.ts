import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: { outDir: "../backend/lanewise_server/dashboard", emptyOutDir: true },
  server: { proxy: { "/api": "http://127.0.0.1:8470" } },
});
