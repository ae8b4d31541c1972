package main

import (
	"encoding/json"
	"errors"
	"fmt"
)

type file struct{ Path, Content, Mode string }

// files holds the attributes of each unit, by address.
type files map[string]file

// unit is as much of a resource of the IR as this engine reads.
type unit struct {
	Address, Type string
	Props         []struct {
		Key   string
		Value struct {
			Kind  string
			Value any
		}
	}
	ForClause any `json:"for_clause"`
	ImportID  any `json:"import_id"`
	When      any
	Lifecycle map[string]any
}

func (u unit) isPlainFile() bool {
	for _, setting := range u.Lifecycle {
		if paths, isList := setting.([]any); !isList || len(paths) > 0 {
			return false
		}
	}
	for _, prop := range u.Props {
		if prop.Value.Kind != "literal" {
			return false
		}
	}
	return u.Type == "ubx_file" && u.ForClause == nil && u.ImportID == nil && u.When == nil
}

func filesOf(irJSON []byte, version string) (files, error) {
	if version != "1" {
		return nil, fmt.Errorf("IR version %q is unknown", version)
	}
	var program struct {
		Resources               []unit
		Moves, Removed, Outputs []any
	}
	if err := json.Unmarshal(irJSON, &program); err != nil {
		return nil, err
	}
	if len(program.Moves)+len(program.Removed)+len(program.Outputs) > 0 {
		return nil, errors.New("`moved`, `removed` and `output` are not supported")
	}
	wanted := files{}
	for _, resource := range program.Resources {
		if !resource.isPlainFile() {
			return nil, fmt.Errorf("%s: only a plain ubx_file of literals is supported", resource.Address)
		}
		props := map[string]string{"mode": "0644"}
		for _, prop := range resource.Props {
			if text, isSet := prop.Value.Value.(string); isSet {
				props[prop.Key] = text
			}
		}
		wanted[resource.Address] = file{props["path"], props["content"], props["mode"]}
	}
	return wanted, nil
}
