import { IR_SCHEMA_VERSION, type Program } from "@ubx/ir";
import { parseProgram } from "@ubx/ir/validation";
import {
  EngineError,
  type AdoptRequest,
  type ApplyRequest,
  type CompileRequest,
  type DestroyRequest,
  type LookupRequest,
  type ObjectRequest,
  type PlanRequest,
  type RefreshRequest,
  type StackMeta,
} from "../engine.ts";
import { questionsFromWire } from "../protocol/lookups.ts";
import type * as wire from "../protocol/wire.ts";
import { secretInputsFrom, type SecretInputs, type Variables } from "../secrets/variables.ts";

/** Turns messages into an engine's requests. What a message leaves out comes from the last program. */
export class RequestReader {
  readonly #variables: Variables;
  /** One command sends the same program several times. It is validated once, and stays one object. */
  #last: { readonly json: Buffer; readonly program: Program } | undefined;
  #stackDir = process.cwd();

  constructor(variables: Variables) {
    this.#variables = variables;
  }

  meta(meta: wire.StackMeta | undefined, stackDir = ""): StackMeta {
    const program = this.#last?.program;
    this.#stackDir = stackDir || meta?.stackDir || this.#stackDir;
    return {
      stackName: meta?.stackName || (program?.stack_name ?? ""),
      stackNameIsDefault: meta?.stackNameIsDefault ?? false,
      backendUri: meta?.backendUri || (program?.backend ?? ""),
      env: meta?.env || (program?.env ?? ""),
      stackDir: this.#stackDir,
      secretsProvider: meta?.secretsProvider || undefined,
      organization: meta?.organization || undefined,
      stackArguments: meta?.stackArguments || undefined,
      parallelism: meta?.parallelism || undefined,
      verbose: meta?.verbose || undefined,
    };
  }

  compile(request: wire.CompileRequest): CompileRequest {
    const program = this.#program(request);
    return { program, meta: this.meta(request.meta, request.stackDir) };
  }

  plan(request: wire.PlanRequest): PlanRequest {
    const { targets, replace, refresh, undeployedStacks, changingOutputs } = request;
    const sealSalt = request.sealSalt || undefined;
    const compiling = this.compile(request);
    return {
      ...compiling,
      targets,
      replace,
      refresh,
      undeployedStacks,
      changingOutputs,
      sealSalt,
      savedSeal: request.savedSeal || undefined,
      secretInputs: this.#secretInputs(),
    };
  }

  lookup(request: wire.LookupRequest): LookupRequest {
    const program = this.#program(request);
    return {
      program,
      meta: this.meta(request.meta),
      secretInputs: this.#secretInputs(),
      ...questionsFromWire(request),
    };
  }

  adopt(request: wire.AdoptRequest): AdoptRequest {
    const program = this.#program(request);
    return { program, meta: this.meta(request.meta), secretInputs: this.#secretInputs(), state: request.state };
  }

  object(request: wire.ObjectRequest): ObjectRequest {
    const program = this.#program(request);
    return { program, meta: this.meta(request.meta), secretInputs: this.#secretInputs(), address: request.address };
  }

  apply(request: wire.ApplyRequest): ApplyRequest {
    const stateFingerprint = request.stateFingerprint || undefined;
    return { ...request, stateFingerprint, meta: this.meta(request.meta), secretInputs: this.#secretInputs() };
  }

  destroy(request: wire.DestroyRequest): DestroyRequest {
    const { artifactUri, targets } = request;
    const stateFingerprint = request.stateFingerprint || undefined;
    return { artifactUri, targets, stateFingerprint, ...this.#source(request), meta: this.meta(request.meta) };
  }

  refresh(request: wire.RefreshRequest): RefreshRequest {
    const { targets, save, watched } = request;
    return { targets, save, watched, ...this.#source(request), meta: this.meta(request.meta) };
  }

  #source(request: wire.DestroyRequest | wire.RefreshRequest): Pick<DestroyRequest, "program" | "secretInputs"> {
    return request.irJson.length > 0 ? { program: this.#program(request), secretInputs: this.#secretInputs() } : {};
  }

  #secretInputs(): SecretInputs {
    return secretInputsFrom(this.#variables, this.#last?.program.inputs);
  }

  #program({ irJson, irSchemaVersion }: Pick<wire.CompileRequest, "irJson" | "irSchemaVersion">): Program {
    if (irSchemaVersion !== IR_SCHEMA_VERSION)
      throw new EngineError(
        `this plugin reads IR version "${IR_SCHEMA_VERSION}", and was given version ${JSON.stringify(irSchemaVersion)}`,
        "install a release of the plugin that was made for this ubx",
      );
    if (this.#last?.json.equals(irJson)) return this.#last.program;
    const { program, problem } = parseProgram(irJson.toString());
    if (!program) throw new EngineError(`the IR is not valid: ${problem}`);
    this.#last = { json: irJson, program };
    return program;
  }
}
