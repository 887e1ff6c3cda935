import type { components } from "./generated/schema";

type Schemas = components["schemas"];

export type Check = Schemas["Check"];
export type Counterexample = Schemas["Counterexample"];
export type Difference = Schemas["Difference"];
export type Finding = Schemas["Finding"];
export type Job = Schemas["JobInfo"];
export type Kernel = Schemas["KernelReport"];
export type Proof = Schemas["ProofReport"];
export type Report = Schemas["Report"];
export type Runner = Schemas["RunnerInfo"];
export type Status = Schemas["Status"];
export type Submission = Schemas["SubmissionInfo"];
export type Variant = Schemas["VariantReport"];
