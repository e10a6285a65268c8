// Package planfile reads planning problems and their solutions from YAML,
// tables and the files of public benchmarks. A mistake in a file is an
// i18n.Message, which names the line where there is one.
package planfile
