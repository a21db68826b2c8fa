package cli

import (
	"fmt"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"dango/model/engine"
	"dango/model/engine/computer"
)

func benchCommand() *cobra.Command {
	var settings engine.Settings
	cmd := &cobra.Command{
		Use: "bench", Short: "Measure the speed of the five-in-a-row search",
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		Example: examples("dango bench", "on one core, then on all", "dango bench --threads 1", "on one core only"),
	}
	cmd.Flags().IntVar(&settings.Threads, "threads", 0, "how many cores to use (default one, then all)")
	cmd.Flags().IntVar(&settings.Visits, "visits", 200_000, "the budget of positions for a move, on each core")
	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		if err := checkEngineFlags(settings); err != nil {
			return err
		}
		if settings.Visits == 0 {
			return misuse("0 visits are not allowed: use 1 or more")
		}
		for _, threads := range threadCounts(settings.Threads) {
			speed := computer.Bench(threads, settings.Visits)
			if _, err := fmt.Fprintf(cmd.OutOrStdout(), "goban 15x15, threads %d: %d nodes in %.2f s, mean depth %.1f, %.0f nodes/s\n",
				threads, speed.Nodes, speed.Time.Seconds(), speed.MeanDepth(), speed.NodesPerSecond()); err != nil {
				return err
			}
		}
		return nil
	})
	return cmd
}

func threadCounts(asked int) []int {
	if asked > 0 {
		return []int{asked}
	}
	return slices.Compact([]int{1, runtime.GOMAXPROCS(0)})
}
