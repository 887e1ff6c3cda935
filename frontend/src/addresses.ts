// A name has no `/`, `?` or `#`, and the router would not decode the `+` that `encodeURIComponent` encodes.
const part = encodeURI;

export function withQuery(path: string, query: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value == null ? [] : [[key, String(value)]]));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export const matrixAddress = (id: number) => `/submissions/${id}`;
export const kernelAddress = (id: number, kernel: string) => `${matrixAddress(id)}/kernels/${part(kernel)}`;
export const variantAddress = (id: number, kernel: string, variant: string) =>
  `${kernelAddress(id, kernel)}/variants/${part(variant)}`;
export const jobsAddress = (id: number, job?: string) => withQuery(`${matrixAddress(id)}/jobs`, { job });
export const lanesAddress = (id: number, kernel: string, variant: string, at: { check?: string } = {}) =>
  withQuery(`${variantAddress(id, kernel, variant)}/lanes`, at);
export const settingsAddress = (project: string) => `/settings/${part(project)}`;
export const fileAddress = (id: number, digest: string) => `/api/v1/submissions/${id}/files/${digest}`;
export const proofsAddress = (id: number, job?: string | null) => withQuery(`${matrixAddress(id)}/proofs`, { job });

type Ref = { project: string; branch: string | null; pull_request: number | null };
export const headAddress = ({ project, branch, pull_request }: Ref) =>
  withQuery("/", pull_request ? { project, pull_request } : { project, branch });
