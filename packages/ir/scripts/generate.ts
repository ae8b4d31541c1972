// Compiles the IR's definition to a validator. Loading zod, and its own compiling, would double a plugin's launch time.
import { writeFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { programJsonSchema } from "../src/definition/json-schema.ts";

// With this keyword Ajv goes straight to the one option that `kind` names, and reports only its problem.
const schema = programJsonSchema(({ jsonSchema }) => {
  if (jsonSchema.oneOf) Object.assign(jsonSchema, { type: "object", discriminator: { propertyName: "kind" } });
});
const ajv = new Ajv2020({
  discriminator: true,
  allowUnionTypes: true,
  inlineRefs: false,
  loopRequired: 2,
  code: { source: true, esm: true },
});
const code = standalone.default(ajv, ajv.compile(schema));
writeFileSync(new URL("../src/validator.built.ts", import.meta.url), `// @ts-nocheck\n${code}\n`);
