import type { Attribute } from "../../../frame/attribute.ts";
import type { Unit } from "../../../frame/unit.ts";

/** The type of load balancer that speaks each protocol. */
export const BALANCER_FOR: Readonly<Record<string, string>> = {
  HTTP: "application",
  HTTPS: "application",
  TCP: "network",
  TLS: "network",
  UDP: "network",
  TCP_UDP: "network",
  QUIC: "network",
  TCP_QUIC: "network",
  GENEVE: "gateway",
};

export const actionsOf = (unit: Unit): readonly Attribute[] =>
  unit.all(unit.is("aws_lb_listener") ? "default_action" : "action");

/** The references to the target groups that a listener or a rule forwards to. */
export const forwardsOf = (unit: Unit): readonly Attribute[] =>
  actionsOf(unit).flatMap((action) => [...action.all("target_group_arn"), ...action.all("forward.target_group.arn")]);

export const listenerOf = (unit: Unit): Unit | undefined =>
  unit.is("aws_lb_listener") ? unit : unit.get("listener_arn").target("aws_lb_listener");

export const balancerOf = (unit: Unit): Unit | undefined => listenerOf(unit)?.get("load_balancer_arn").target("aws_lb");
