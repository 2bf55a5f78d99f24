package main

import "fmt"

// budget is the most that may be downloaded before the first step, in bytes after brotli.
const budget = 2_200_000

// anyHostBudget is the most for the page and both parts of the engine, from a host that compresses nothing.
const anyHostBudget = 3_500_000

// download is what a first visit fetches, in bytes.
type download struct {
	first   int // before the first step, with brotli
	anyHost int // with the rest of the engine, from a host that compresses nothing
	later   int // once the engine runs: its rest, and what is kept for use offline
}

func (d download) String() string {
	return fmt.Sprintf("With brotli, the first step needs %.3f MB (the budget is %.2f MB). Another %.3f MB follows once the engine runs.\n"+
		"From a host that compresses nothing, the page and the whole engine need %.3f MB (the budget is %.2f MB).",
		float64(d.first)/1e6, budget/1e6, float64(d.later)/1e6, float64(d.anyHost)/1e6, anyHostBudget/1e6)
}

func (d download) check() error {
	if d.first > budget {
		return fmt.Errorf("the download is %d bytes over budget", d.first-budget)
	}
	if d.anyHost > anyHostBudget {
		return fmt.Errorf("from a host that compresses nothing, the download is %d bytes over budget", d.anyHost-anyHostBudget)
	}
	return nil
}
