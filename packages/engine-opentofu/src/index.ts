export { createOpenTofuEngine } from "./engine.ts";
