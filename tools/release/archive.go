package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
)

func zipOf(files fs.FS) ([]byte, error) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return content.Bytes(), err
}

func tarballOf(files fs.FS) ([]byte, error) {
	var content bytes.Buffer
	compressed := gzip.NewWriter(&content)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return content.Bytes(), err
}
