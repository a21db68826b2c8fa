package storage

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile replaces the file at path with data, or leaves it as it was.
func WriteFile(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		return failure("write", path, err)
	}
	return nil
}

// Write is WriteFile for a path that may be in one of the store's own folders, which it makes.
func (s *Store) Write(path string, data []byte) error {
	if dir := filepath.Dir(path); s.owns(dir) {
		if err := os.MkdirAll(dir, 0o750); err != nil {
			return failure("make the folder", dir, err)
		}
	}
	return WriteFile(path, data)
}

func replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a link stays a link
	}
	old, err := os.Stat(path)
	switch {
	case err != nil:
		old = nil
	case !old.Mode().IsRegular():
		return notRegular(old)
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("the file is read-only")
	}
	dir := filepath.Dir(path)
	temporary := filepath.Join(dir, temporaryPrefix+rand.Text())
	if err = writeSynced(temporary, data, old); err != nil && !Exists(dir) {
		return fmt.Errorf("there is no folder %s", dir)
	}
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
		return err
	}
	syncDir(dir)
	return nil
}

const temporaryPrefix = ".dango-"

func writeSynced(path string, data []byte, old fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// syncDir makes a rename survive a power cut, where the platform can.
func syncDir(dir string) {
	if file, err := os.Open(dir); err == nil {
		_ = file.Sync()
		_ = file.Close()
	}
}

func notRegular(info fs.FileInfo) error {
	if info.IsDir() {
		return errors.New("it is a folder")
	}
	return errors.New("it is not a regular file")
}

// Rename gives a saved game a new name in its folder, and returns the new path.
// It never replaces a file.
func (s *Store) Rename(path, name string) (string, error) {
	target, err := s.SavePath(name)
	if err != nil {
		return "", err
	}
	if isBare(name) {
		target = filepath.Join(filepath.Dir(path), filepath.Base(target))
	}
	if Exists(target) && !differsOnlyInCase(path, target) {
		return "", fmt.Errorf("there is a file %s already: choose another name", filepath.Base(target))
	}
	if err := os.Rename(path, target); err != nil {
		return "", failure("rename", path, err)
	}
	if s.lastGame() == path {
		return target, s.SetLastGame(target)
	}
	return target, nil
}

// differsOnlyInCase reports whether two paths are one file, as on macOS and Windows.
func differsOnlyInCase(a, b string) bool {
	infoA, errA := os.Lstat(a)
	infoB, errB := os.Lstat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// Delete removes a saved game.
func Delete(path string) error {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return failure("delete", path, err)
	}
	return nil
}
