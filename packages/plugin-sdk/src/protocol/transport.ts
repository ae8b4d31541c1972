import type { ChannelOptions } from "@grpc/grpc-js";

/** The metadata key under which each call carries `UBX_PLUGIN_TOKEN`. */
export const TOKEN_KEY = "ubx-plugin-token";

const MIB = 1024 * 1024;

/** For both ends of the connection. */
export const channelOptions: ChannelOptions = {
  "grpc.max_send_message_length": 256 * MIB,
  "grpc.max_receive_message_length": 256 * MIB,
  "grpc-node.flow_control_window": 16 * MIB,
  "grpc.enable_channelz": 0,
};
