import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, body, parseExactly } from "./client";
import type { Report, Status, Submission } from "./types";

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

export function useJobs({ id, finished_at }: Submission) {
  return useQuery({
    queryKey: ["jobs", id, finished_at],
    queryFn: () => body(api.GET("/api/v1/submissions/{submission_id}/jobs", inSubmission(id))),
    placeholderData: keepPreviousData,
    refetchInterval: !finished_at && LIVE_MS,
  });
}

export function useRunners() {
  return useQuery({ queryKey: ["runners"], queryFn: () => body(api.GET("/api/v1/runners")), refetchInterval: IDLE_MS });
}

export function fetchFile(id: number, digest: string): Promise<Blob> {
  const params = { path: { submission_id: id, digest } };
  return body(api.GET("/api/v1/submissions/{submission_id}/files/{digest}", { params, parseAs: "blob" }));
}

export function useArtifact<T>(id: number, digest: string) {
  return useQuery({
    queryKey: ["artifact", digest],
    queryFn: async () => JSON.parse(await (await fetchFile(id, digest)).text()) as T,
    staleTime: Number.POSITIVE_INFINITY,
  });
}

/** Null for a file that was not submitted, such as one that a job generated. */
export function useSource(id: number, path: string) {
  return useQuery({
    queryKey: ["source", id, path],
    queryFn: async () => {
      const digest = (await body(api.GET("/api/v1/submissions/{submission_id}/tree", inSubmission(id))))[path];
      return digest ? (await fetchFile(id, digest)).text() : null;
    },
    staleTime: Number.POSITIVE_INFINITY,
  });
}

export function useProofHistory(project: string, job: string, status: Status) {
  const params = { path: { project }, query: { job, limit: 20 } };
  return useQuery({
    queryKey: ["proof history", params, status],
    queryFn: () => body(api.GET("/api/v1/projects/{project}/proofs/history", { params })),
  });
}

export function useSeries({ project, finished_at }: Submission, kernel: string) {
  const params = { path: { project }, query: { kind: "cycles", name: kernel, points: 50 } } as const;
  return useQuery({
    queryKey: ["series", params, finished_at],
    queryFn: () => body(api.GET("/api/v1/projects/{project}/series", { params })),
  });
}

export function useComparison(project: string, kernel: string, base: string, head: string) {
  const params = { path: { project }, query: { kind: "cycles", name: kernel, base, head } } as const;
  return useQuery({
    queryKey: ["comparison", params],
    queryFn: () => body(api.GET("/api/v1/projects/{project}/comparison", { params })),
  });
}
