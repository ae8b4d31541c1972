export { serve, type ServerOptions } from "./server.ts";
