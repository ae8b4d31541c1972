import { expect, test } from "@jest/globals";
import { snapshotOf, stateText } from "../src/state/snapshot.ts";

test("state is written back with all that it held, long numbers included", () => {
  const instance =
    '{"attributes":{"id":"a \\" 12345678901234567890","number":12345678901234567891,"small":[0.5,-1.10]},' +
    '"sensitive_attributes":[[{"value":{"value":"k","type":"string"},"type":"index"}]],"private":"eA=="}';
  const resource = `{"mode":"managed","type":"t","name":"n","provider":"p","instances":[${instance}]}`;
  const text = `{"version":4,"serial":1,"lineage":"l","outputs":{},"resources":[${resource}],"check_results":null}`;
  const { file, units } = snapshotOf(text);
  expect(file && stateText(file)).toBe(text);
  expect(units).toMatchObject([{ attributes: { small: [0.5, -1.1] }, secretPaths: [["k"]] }]);
});
