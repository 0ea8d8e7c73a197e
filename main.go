// Faultline is a terminal trainer for the Claude Certified Architect – Foundations exam.
package main

import (
	"os"

	"faultline/internal/cli"
)

func main() { os.Exit(cli.Main()) }
