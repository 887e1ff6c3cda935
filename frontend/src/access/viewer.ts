import { useQuery } from "@tanstack/react-query";
import { api, body } from "../api/client";

export function useViewer() {
  return useQuery({ queryKey: ["viewer"], queryFn: () => body(api.GET("/api/v1/session")) });
}
