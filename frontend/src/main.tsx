import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import "./ui/theme.css";
import "./ui/layout.css";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { ApiError } from "./api/client";

const refused = (error: Error) => error instanceof ApiError && error.status < 500;
const client = new QueryClient({
  defaultOptions: {
    // A server on loopback answers whether or not the browser believes itself online.
    queries: { networkMode: "always", retry: (failures, error) => failures < 1 && !refused(error) },
    mutations: { networkMode: "always" },
  },
});

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={client}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
