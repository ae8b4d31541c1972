// `terraform_data`, and the types of Terraform's providers null, time, local, archive, cloudinit, external and http. They
// give the results of the versions whose schemas ubx ships, as e2e/services/small-providers.test.ts checks.
import type { Lookup, ResourceType } from "../resource-type.ts";
import { archiveFile, archiveLookup } from "./archive/archive-file.ts";
import { cloudinitConfig, cloudinitLookup } from "./cloudinit.ts";
import { httpLookup } from "./http/http.ts";
import { localFile, localFileLookup, type Claims } from "./local.ts";
import { nullDataSource, nullResource } from "./null.ts";
import { external, localCommand } from "./programs.ts";
import { terraformData } from "./terraform.ts";
import { timeOffset } from "./time/offset.ts";
import { timeRotating } from "./time/rotating.ts";
import { timeSleep } from "./time/sleep.ts";
import { timeStatic } from "./time/static.ts";

export function smallResourceTypes(root: string): ReadonlyMap<string, ResourceType> {
  const claims: Claims = new Map();
  return new Map([
    ["ubx:archive:File", archiveFile(root)],
    ["ubx:cloudinit:Config", cloudinitConfig],
    ["ubx:local:File", localFile("local_file", root, claims)],
    ["ubx:local:SensitiveFile", localFile("local_sensitive_file", root, claims)],
    ["ubx:null:Resource", nullResource],
    ["ubx:terraform:Data", terraformData],
    ["ubx:time:Offset", timeOffset],
    ["ubx:time:Rotating", timeRotating],
    ["ubx:time:Sleep", timeSleep],
    ["ubx:time:Static", timeStatic],
  ]);
}

export function smallLookups(root: string): ReadonlyMap<string, Lookup> {
  return new Map([
    ["ubx:archive:getFile", archiveLookup(root)],
    ["ubx:cloudinit:getConfig", cloudinitLookup],
    ["ubx:external:getExternal", external(root)],
    ["ubx:http:getHttp", httpLookup],
    ["ubx:local:getCommand", localCommand(root)],
    ["ubx:local:getFile", localFileLookup(root)],
    ["ubx:local:getSensitiveFile", localFileLookup(root)],
    ["ubx:null:getDataSource", nullDataSource],
  ]);
}
