package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"undercup/limit"
)

const (
	sizeLimit limit.Name = "record-size"
	// mostBytes holds some 100,000 moves even when indented.
	mostBytes = 16 << 20
)

func read(r io.Reader) (*Record, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), mostBytes+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read the record: %w", err)
	}
	if len(text) > mostBytes {
		return nil, sizeLimit.Refuse(fmt.Sprintf("a record is at most %d MiB", mostBytes>>20))
	}
	var record Record
	err = json.Unmarshal(text, &record)
	if record.Format > Format {
		return nil, fmt.Errorf("the record has format %d: check it with a newer undercup", record.Format)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("the record is cut short or is not JSON: %w, at byte %d", err, syntax.Offset)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return nil, fmt.Errorf("the record's %.40q cannot hold the %.40s at byte %d", wrong.Field, wrong.Value, wrong.Offset)
	}
	if err != nil {
		return nil, fmt.Errorf("this is not a game record: %w", err)
	}
	if record.Format != Format {
		return nil, fmt.Errorf(`this is not a game record: it lacks "format": %d`, Format)
	}
	return &record, nil
}
