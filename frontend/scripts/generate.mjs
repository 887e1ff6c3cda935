// Writes the API's types from the server's own OpenAPI description.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const python = process.env.PYTHON ?? "../.venv/bin/python";
const description = execFileSync(python, ["scripts/describe_api.py"], { encoding: "utf8", maxBuffer: 2 ** 26 });
mkdirSync("src/api/generated", { recursive: true });
writeFileSync("src/api/generated/schema.ts", astToString(await openapiTS(JSON.parse(description))));
