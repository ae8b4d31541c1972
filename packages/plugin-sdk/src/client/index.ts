// The host's side of the protocol, for @ubx/plugin-host. It is not for engines, and may change in any release.
export { UbxPluginService } from "../protocol/wire.ts";
export { Connection, type Peer } from "./connection.ts";
export { compileToWire, remoteEngine } from "./remote-engine.ts";
