/** Turns the pydantic contracts into the `Api` and `Plan` namespaces that the web app is checked against. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const FOLDER = "node_modules/.cache/tripdesk";
const python = existsSync(".venv/bin/python") ? ".venv/bin/python" : "python3";
const documents = JSON.parse(
  execFileSync(python, ["scripts/contract_schemas.py"], { encoding: "utf8" }),
);

mkdirSync(FOLDER, { recursive: true });
for (const [namespace, schemas] of Object.entries(documents)) {
  const document = {
    openapi: "3.1.0",
    info: { title: namespace, version: "" },
    components: { schemas },
  };
  const types = await openapiTS(document, {
    rootTypes: true,
    rootTypesNoSchemaPrefix: true,
    rootTypesKeepCasing: true,
  });
  writeFileSync(
    `${FOLDER}/${namespace}.d.ts`,
    `${astToString(types)}export as namespace ${namespace};\n`,
  );
}
