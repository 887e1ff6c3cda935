import { isInteger, isSafeNumber, parse } from "lossless-json";
import createClient from "openapi-fetch";
import type { components, paths } from "./generated/schema";

const TOKEN_KEY = "lanewise.token";

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const needsToken = (error: unknown) => error instanceof ApiError && error.status === 401;
export const keptToken = () => sessionStorage.getItem(TOKEN_KEY);
export const keepToken = (token: string) => sessionStorage.setItem(TOKEN_KEY, token);

export const api = createClient<paths>();
api.use({
  onRequest({ request }) {
    const token = keptToken();
    if (token) request.headers.set("Authorization", `Bearer ${token}`);
  },
});

type Answer<T> = { data?: T; error?: components["schemas"]["ErrorBody"]; response: Response };

/** The body of a good answer. Any other becomes an `ApiError`. */
export async function body<T>(request: Promise<Answer<T>>): Promise<T> {
  const { data, error, response } = await request;
  if (!response.ok) throw new ApiError(response.status, error?.message ?? `the server answered ${response.status}`);
  return data as T;
}

/** `JSON.parse` would round a counterexample's 64-bit words. Here those that need it become `bigint`. */
export function parseExactly(text: string): unknown {
  return parse(text, null, (digits) => (isInteger(digits) && !isSafeNumber(digits) ? BigInt(digits) : Number(digits)));
}
