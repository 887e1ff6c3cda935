import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, body, parseExactly } from "./client";
import type { Report, Submission } from "./types";

const LIVE_MS = 1000;
const IDLE_MS = 4000;

export const inSubmission = (id: number) => ({ params: { path: { submission_id: id } } });

export function useProjects() {
  return useQuery({ queryKey: ["projects"], queryFn: () => body(api.GET("/api/v1/projects")) });
}

export function useSubmissions(query: { project?: string; before?: number; limit: number }) {
  return useQuery({
    queryKey: ["submissions", query],
    queryFn: () => body(api.GET("/api/v1/submissions", { params: { query } })),
    refetchInterval: IDLE_MS,
  });
}

export function useSubmission(id: number) {
  return useQuery({
    queryKey: ["submission", id],
    queryFn: () => body(api.GET("/api/v1/submissions/{submission_id}", inSubmission(id))),
    refetchInterval: ({ state }) => (state.data && !state.data.finished_at ? LIVE_MS : false),
  });
}

/** A report changes only when a job ends, so only then is it fetched again. */
export function useReport({ id, jobs_done }: Submission) {
  return useQuery({
    queryKey: ["report", id, jobs_done],
    queryFn: async () => {
      const request = api.GET("/api/v1/submissions/{submission_id}/report", { ...inSubmission(id), parseAs: "text" });
      return parseExactly(await body(request)) as Report;
    },
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: IDLE_MS,
  });
}

export function useLog(id: number, job: string, live: boolean) {
  const params = { path: { submission_id: id }, query: { job } };
  return useQuery({
    queryKey: ["log", id, job, live],
    queryFn: async () =>
      (await body(api.GET("/api/v1/submissions/{submission_id}/log", { params, parseAs: "text" }))) ?? "",
    placeholderData: keepPreviousData,
    refetchInterval: live && LIVE_MS,
  });
}
