"""An engine for ubx that writes ubx_file units whose attributes are literals."""

import hashlib
import hmac
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import plugin_pb2 as pb
import plugin_pb2_grpc

MAX_MESSAGE = 256 * 1024 * 1024


class Refusal(Exception):
    """A failure that is the user's to mend."""


def files_of(request):
    """The attributes of each unit, by address."""
    if request.ir_schema_version != "1":
        raise Refusal(f"IR version {request.ir_schema_version!r} is unknown")
    program = json.loads(request.ir_json)
    if program["moves"] or program["removed"] or program["outputs"]:
        raise Refusal("`moved`, `removed` and `output` are not supported")
    files = {}
    for unit in program["resources"]:
        props = {prop["key"]: prop["value"] for prop in unit["props"]}
        extras = unit["for_clause"] or unit["when"] or unit.get("import_id") or any(unit["lifecycle"].values())
        if unit["type"] != "ubx_file" or extras or any(value["kind"] != "literal" for value in props.values()):
            raise Refusal(f"{unit['address']}: only a plain ubx_file of literals is supported")
        files[unit["address"]] = {key: value["value"] for key, value in props.items()}
    return files


def write(path, text, mode=0o644):
    """Replaces a file in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    draft.touch(mode)
    draft.write_bytes(text.encode())
    draft.chmod(mode)
    draft.replace(path)


class Stack:
    """One environment, and the files that its state holds."""

    def __init__(self, meta):
        if not meta.backend_uri.startswith("file://"):
            raise Refusal("only a file:// backend is supported")
        self.directory = Path(meta.stack_dir)
        # A name that is only the directory's may change, and must not count.
        name = "" if meta.stack_name_is_default else meta.stack_name
        self.state = self.directory / meta.backend_uri.removeprefix("file://") / "python" / name / f"{meta.env}.json"
        self.files = json.loads(self.state.read_bytes())["files"] if self.state.exists() else {}

    def changes(self, wanted, targets):
        """Deletes come first, so that a renamed unit finds its path free."""
        changes = [(address, pb.ACTION_DELETE) for address in self.files if address not in wanted]
        for address, file in wanted.items():
            old = self.files.get(address)
            if old is None:
                changes.append((address, pb.ACTION_CREATE))
            elif old != file:
                changes.append((address, pb.ACTION_UPDATE if old["path"] == file["path"] else pb.ACTION_REPLACE))
        return [(address, action) for address, action in changes if not targets or address in targets]

    def change(self, address, file):
        old = self.files.pop(address, None)
        stays = old and file and old["path"] == file["path"]
        if file:
            if not stays and (self.directory / file["path"]).exists():
                raise Refusal(f"{address}: {file['path']} already exists")
            write(self.directory / file["path"], file["content"], int(file.get("mode") or "0644", 8))
            self.files[address] = file
        if old and not stays:
            (self.directory / old["path"]).unlink(missing_ok=True)
        write(self.state, json.dumps({"version": 1, "files": self.files}))


def converge(request, load_wanted):
    """The events of an Apply or a Destroy. gRPC stops asking for them when Ctrl-C cancels the call."""
    try:
        stack, wanted = Stack(request.meta), load_wanted()
        for address, action in stack.changes(wanted, request.targets):
            yield pb.ProgressEvent(resource=pb.ResourceEvent(address=address, action=action, status=pb.STATUS_STARTED))
            stack.change(address, wanted.get(address))
            yield pb.ProgressEvent(resource=pb.ResourceEvent(address=address, action=action, status=pb.STATUS_DONE))
    except (Refusal, OSError, ValueError) as error:
        yield pb.ProgressEvent(diagnostic=pb.DiagnosticEvent(severity=pb.SEVERITY_ERROR, message=str(error)))
        yield pb.ProgressEvent(summary=pb.SummaryEvent(success=False))
    else:
        yield pb.ProgressEvent(summary=pb.SummaryEvent(success=True))


def require_token(context):
    given = dict(context.invocation_metadata()).get("ubx-plugin-token", "")
    if not hmac.compare_digest(given, os.environ.get("UBX_PLUGIN_TOKEN", "")):
        context.abort(grpc.StatusCode.UNAUTHENTICATED, "the token is missing or wrong")


class Engine(plugin_pb2_grpc.UbxPluginServicer):
    def Compile(self, request, context):
        require_token(context)
        try:
            text = json.dumps(files_of(request))
        except Refusal as error:
            return pb.CompileResponse(error=str(error))
        artifact = Path(request.stack_dir, ".ubx", "python", f"{hashlib.sha256(text.encode()).hexdigest()}.json")
        write(artifact, text)
        return pb.CompileResponse(artifact_uri=str(artifact))

    def Plan(self, request, context):
        require_token(context)
        try:
            changes = Stack(request.meta).changes(files_of(request), request.targets)
        except Refusal as error:
            return pb.PlanResponse(error=str(error))
        return pb.PlanResponse(changes=[pb.ResourceEvent(address=address, action=action) for address, action in changes])

    def Apply(self, request, context):
        require_token(context)
        return converge(request, lambda: json.loads(Path(request.artifact_uri).read_bytes()))

    def Destroy(self, request, context):
        require_token(context)
        return converge(request, dict)


def main():
    if os.environ.get("UBX_PLUGIN_LAUNCH") != "1":
        sys.exit("This is an engine plugin, which ubx starts. Install it with `ubx plugin install PATH`.")
    server = grpc.server(ThreadPoolExecutor(), options=[("grpc.max_receive_message_length", MAX_MESSAGE)])
    plugin_pb2_grpc.add_UbxPluginServicer_to_server(Engine(), server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    print(port, flush=True)
    # Standard input closes when ubx has finished, or has died.
    sys.stdin.read()
    server.stop(grace=3).wait()
