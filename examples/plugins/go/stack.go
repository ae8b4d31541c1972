package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	pb "github.com/ubiquex/ubx-plugin-protocol/pluginv1"
)

// stack is one environment. Its exported fields are its state.
type stack struct {
	Version              int
	Files                files
	directory, stateFile string
}

func read(path string, into any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

// write replaces a file in one step.
func write(path string, content []byte, mode fs.FileMode) error {
	draft := fmt.Sprintf("%s.%d.tmp", path, os.Getpid())
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(draft, content, mode), os.Chmod(draft, mode))
	if err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func openStack(meta *pb.StackMeta) (*stack, error) {
	backend, isLocal := strings.CutPrefix(meta.GetBackendUri(), "file://")
	if !isLocal {
		return nil, errors.New("only a file:// backend is supported")
	}
	// A name that is only the directory's may change, and must not count.
	name := meta.StackName
	if meta.StackNameIsDefault {
		name = ""
	}
	s := &stack{Version: 1, Files: files{}, directory: meta.StackDir}
	s.stateFile = filepath.Join(s.resolve(backend), "go", name, meta.Env+".json")
	if err := read(s.stateFile, s); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return s, nil
}

func (s *stack) resolve(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(s.directory, path)
}

// changes puts deletes first, so that a renamed unit finds its path free.
func (s *stack) changes(wanted files, targets []string) (changes []*pb.ResourceEvent) {
	add := func(address string, action pb.Action) {
		if len(targets) == 0 || slices.Contains(targets, address) {
			changes = append(changes, &pb.ResourceEvent{Address: address, Action: action})
		}
	}
	for _, address := range slices.Sorted(maps.Keys(s.Files)) {
		if _, stays := wanted[address]; !stays {
			add(address, pb.Action_ACTION_DELETE)
		}
	}
	for _, address := range slices.Sorted(maps.Keys(wanted)) {
		switch old, exists := s.Files[address]; {
		case !exists:
			add(address, pb.Action_ACTION_CREATE)
		case old.Path != wanted[address].Path:
			add(address, pb.Action_ACTION_REPLACE)
		case old != wanted[address]:
			add(address, pb.Action_ACTION_UPDATE)
		}
	}
	return changes
}

func (s *stack) change(address string, wanted files) error {
	old, existed := s.Files[address]
	next, isWanted := wanted[address]
	delete(s.Files, address)
	if isWanted {
		mode, err := strconv.ParseUint(next.Mode, 8, 9)
		if err != nil {
			return err
		}
		if _, err := os.Lstat(s.resolve(next.Path)); err == nil && next.Path != old.Path {
			return fmt.Errorf("%s already exists", next.Path)
		}
		if err := write(s.resolve(next.Path), []byte(next.Content), fs.FileMode(mode)); err != nil {
			return err
		}
		s.Files[address] = next
	}
	if existed && old.Path != next.Path {
		if err := os.Remove(s.resolve(old.Path)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	text, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return write(s.stateFile, text, 0o644)
}
