package storage

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
)

// MaxFileSize is the largest record that is read.
const MaxFileSize = 64 << 20

var errTooLarge = fmt.Errorf("it is larger than %d MiB, which is the limit", MaxFileSize>>20)

// A Version identifies what a file held when it was read or written.
type Version struct {
	Path   string
	digest [sha256.Size]byte
}

// VersionOf returns the version of a file that holds data.
func VersionOf(path string, data []byte) Version { return Version{path, sha256.Sum256(data)} }

// Current reports whether the file is still as it was.
func (v Version) Current() bool {
	data, err := ReadFile(v.Path)
	return err == nil && sha256.Sum256(data) == v.digest
}

// Open reads the record at path. An empty encoding is guessed.
func Open(path, encoding string) (*Record, Version, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, Version{}, failure("open", path, err)
	}
	record, err := parseFile(path, data, encoding)
	return record, VersionOf(path, data), err
}

// ReadStream reads a record from a pipe, which messages call name.
func ReadStream(name string, in io.Reader, encoding string) (*Record, error) {
	data, err := readLimited(in, 0)
	if err != nil {
		return nil, failure("read", name, err)
	}
	return parseFile(name, data, encoding)
}

// ReadFile reads a file up to the limit. It refuses pipes and devices, which could block or never end.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, notRegular(info)
	case info.Size() > MaxFileSize:
		return nil, errTooLarge
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := readLimited(file, int(info.Size()))
	return data, errors.Join(err, file.Close())
}

func readLimited(in io.Reader, expected int) ([]byte, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, expected+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(in, MaxFileSize+1)); err != nil {
		return nil, err
	}
	if buffer.Len() > MaxFileSize {
		return nil, errTooLarge
	}
	return buffer.Bytes(), nil
}
