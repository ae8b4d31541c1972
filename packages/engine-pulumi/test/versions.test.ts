// What later versions of Pulumi and other systems do, which cannot be run here. The events are written after their source.
import { expect, test } from "@jest/globals";
import { parseAddress } from "@ubx/ir";
import { StepLog } from "../src/changes/step-log.ts";
import { preview } from "../src/operations/preview.ts";
import { AddressBook, withAddresses } from "../src/state/addresses.ts";
import { folderUrl } from "../src/state/backend.ts";
import { downloadIn } from "../src/versions.ts";

const type = "aws:sqs/queue:Queue";
const urn = `urn:pulumi:dev::shop::${type}::jobs-eu`;
const declared = new Map([[`${type}::jobs-eu`, parseAddress('unit.aws_sqs_queue.jobs["eu"]') ?? []]]);
const state = (inputs: object) => ({ urn, type, custom: true, inputs, outputs: inputs });
const step = (op: string, more: object = {}) => {
  const metadata = { op, urn, type, old: state({ delay: 1 }), new: state({ delay: 1 }), ...more };
  return [{ resourcePreEvent: { metadata } }, { resOutputsEvent: { metadata } }];
};

function previewOf(events: readonly object[]) {
  const runner = { perform: async ({ log }: { log: StepLog }) => events.forEach((event) => log.add(event as never)) };
  const book = new AddressBook(undefined, declared);
  return preview(runner, { book, shapes: () => undefined, declarations: { guards: () => false } } as never, {});
}

const differing = { new: state({ delay: 2 }), diffs: ["delay"] };

test.each([
  ["an update", step("update", differing)],
  ["a replacement", ["create-replacement", "replace"].flatMap((op) => step(op, { ...differing, keys: ["delay"] }))],
  ["a replacement that deletes first", [...step("delete-replaced", { new: undefined }), ...step("replace", differing)]],
])("from 3.174, an import that %s follows is refused", async (_, following) => {
  await expect(previewOf([...step("import"), ...following])).rejects.toThrow(
    'unit.aws_sqs_queue.jobs["eu"] differs from the object to import in: delay',
  );
});

test("an import that nothing follows is an import", async () => {
  expect((await previewOf(step("import"))).log.changes).toEqual([
    { address: 'unit.aws_sqs_queue.jobs["eu"]', action: "import" },
  ]);
});

test.each([
  [{ diagnosticEvent: { message: "Downloading provider: azure-native\n" } }, "azure-native"],
  [{ progressEvent: { type: "plugin-download", message: "Downloading plugin aws-7.1.0" } }, "aws"],
  [{ progressEvent: { type: "plugin-install", message: "Installing plugin aws-7.1.0" } }, undefined],
  [{ diagnosticEvent: { message: "Downloading provider: is what a resource might say" } }, undefined],
])("the download in %j is %s", (event, name) => expect(downloadIn(event as never)).toBe(name));

test("on Windows, a folder's URL starts with its drive, and addresses are written into state", () => {
  expect(folderUrl("file:///C:/my%20state", "win32")).toBe("file://C:/my%20state");
  expect(folderUrl("file:///c:/state", "linux")).toBe("file:///c:/state");
  const mended = withAddresses({ resources: [{ urn, type, custom: true }] }, declared);
  expect(new AddressBook(mended).before(urn)).toMatchObject([{ name: "jobs", key: "eu" }]);
});
