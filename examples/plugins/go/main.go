// An engine for ubx that writes ubx_file units whose attributes are literals.
package main

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"path/filepath"

	pb "github.com/ubiquex/ubx-plugin-protocol/pluginv1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

type engine struct{}

func (engine) Compile(_ context.Context, request *pb.CompileRequest) (*pb.CompileResponse, error) {
	wanted, err := filesOf(request.IrJson, request.IrSchemaVersion)
	if err != nil {
		return &pb.CompileResponse{Error: err.Error()}, nil
	}
	text, err := json.Marshal(wanted)
	if err != nil {
		return nil, err
	}
	artifact := filepath.Join(request.StackDir, ".ubx", "go", fmt.Sprintf("%x.json", sha256.Sum256(text)))
	return &pb.CompileResponse{ArtifactUri: artifact}, write(artifact, text, 0o644)
}

func (engine) Plan(_ context.Context, request *pb.PlanRequest) (*pb.PlanResponse, error) {
	wanted, err := filesOf(request.IrJson, request.IrSchemaVersion)
	if err != nil {
		return &pb.PlanResponse{Error: err.Error()}, nil
	}
	stack, err := openStack(request.Meta)
	if err != nil {
		return &pb.PlanResponse{Error: err.Error()}, nil
	}
	return &pb.PlanResponse{Changes: stack.changes(wanted, request.Targets)}, nil
}

func (engine) Apply(request *pb.ApplyRequest, stream pb.UbxPlugin_ApplyServer) error {
	var wanted files
	if err := read(request.ArtifactUri, &wanted); err != nil {
		return err
	}
	return finish(stream, converge(request.Meta, wanted, request.Targets, stream))
}

func (engine) Destroy(request *pb.DestroyRequest, stream pb.UbxPlugin_DestroyServer) error {
	return finish(stream, converge(request.Meta, nil, request.Targets, stream))
}

type events interface{ Send(*pb.ProgressEvent) error }

func converge(meta *pb.StackMeta, wanted files, targets []string, stream events) error {
	stack, err := openStack(meta)
	if err != nil {
		return err
	}
	for _, change := range stack.changes(wanted, targets) {
		report := func(status pb.Status) error {
			event := &pb.ResourceEvent{Address: change.Address, Action: change.Action, Status: status}
			return stream.Send(&pb.ProgressEvent{Event: &pb.ProgressEvent_Resource{Resource: event}})
		}
		// Sending fails once Ctrl-C has cancelled the call, so nothing new starts.
		if err := report(pb.Status_STATUS_STARTED); err != nil {
			return err
		}
		if err := stack.change(change.Address, wanted); err != nil {
			return fmt.Errorf("%s: %w", change.Address, err)
		}
		if err := report(pb.Status_STATUS_DONE); err != nil {
			return err
		}
	}
	return nil
}

func finish(stream events, failure error) error {
	if failure != nil {
		event := &pb.DiagnosticEvent{Severity: pb.Severity_SEVERITY_ERROR, Message: failure.Error()}
		if err := stream.Send(&pb.ProgressEvent{Event: &pb.ProgressEvent_Diagnostic{Diagnostic: event}}); err != nil {
			return err
		}
	}
	summary := &pb.SummaryEvent{Success: failure == nil}
	return stream.Send(&pb.ProgressEvent{Event: &pb.ProgressEvent_Summary{Summary: summary}})
}

func requireToken(ctx context.Context) error {
	sent, _ := metadata.FromIncomingContext(ctx)
	given := append(sent.Get("ubx-plugin-token"), "")[0]
	if subtle.ConstantTimeCompare([]byte(given), []byte(os.Getenv("UBX_PLUGIN_TOKEN"))) != 1 {
		return status.Error(codes.Unauthenticated, "the token is missing or wrong")
	}
	return nil
}

func guardUnary(ctx context.Context, request any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
	if err := requireToken(ctx); err != nil {
		return nil, err
	}
	return handle(ctx, request)
}

func guardStream(server any, stream grpc.ServerStream, _ *grpc.StreamServerInfo, handle grpc.StreamHandler) error {
	if err := requireToken(stream.Context()); err != nil {
		return err
	}
	return handle(server, stream)
}

func main() {
	log.SetFlags(0)
	if os.Getenv("UBX_PLUGIN_LAUNCH") != "1" {
		log.Fatal("This is an engine plugin, which ubx starts. Install it with `ubx plugin install PATH`.")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer(
		grpc.MaxRecvMsgSize(256<<20),
		grpc.UnaryInterceptor(guardUnary),
		grpc.StreamInterceptor(guardStream),
	)
	pb.RegisterUbxPluginServer(server, engine{})
	go server.Serve(listener)
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)

	// Standard input closes when ubx has finished, or has died.
	io.Copy(io.Discard, os.Stdin)
	server.GracefulStop()
}
