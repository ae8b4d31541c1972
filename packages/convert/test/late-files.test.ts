import { expect, test } from "@jest/globals";
import { attempt, convert } from "./support.ts";

test("a file whose path is Pending is read during apply, and one that is uploaded needs OpenTofu", () => {
  const made = 'resource "terraform_data" "made" { input = "a" }\nlocals { path = terraform_data.made.id }\n';
  const read = convert(`${made}output "o" { value = [filesha256(local.path), fileexists(local.path)] }`);
  expect(read.text).toContain('[readfile(local.path, "sha256"), can(readfile(local.path, "md5"))]');
  expect([read.valid, read.notes.join()]).toEqual([true, expect.stringContaining("changes in every plan")]);
  const { result } = attempt(
    `${made}resource "aws_s3_object" "o" {\n bucket = "b"\n key = "k"\n source = local.path\n}`,
  );
  expect(result).toMatchObject({ valid: false, needsOpenTofu: true });
});
