// To find out what a program awaits, it is run against a monitor that makes nothing. Its providers are real, because they
// answer the lookups.
import resource from "@pulumi/pulumi/proto/resource_pb.js";
import type { RegisterResourceRequest } from "@pulumi/pulumi/proto/resource_pb.js";
import { resourceMonitor, type Reply } from "./registrations.ts";

export function registerNoResource(): void {
  const monitor = resourceMonitor();
  const register: (request: RegisterResourceRequest, reply: Reply) => unknown = monitor.registerResource.bind(monitor);
  Object.assign(monitor, {
    registerResource(request: RegisterResourceRequest, reply: Reply) {
      const type = request.getType();
      if ((request.getCustom() || request.getRemote()) && !type.startsWith("pulumi:")) {
        // With no outputs in the reply, a preview takes them all as unknown.
        const urn = `urn:pulumi:unasked::unasked::${type}::${request.getName()}`;
        return reply(null, new resource.RegisterResourceResponse().setUrn(urn));
      }
      request.clearDependenciesList();
      request.getPropertydependenciesMap().clear();
      return register(request, reply);
    },
  });
}
