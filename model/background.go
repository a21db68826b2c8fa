package model

import (
	"fmt"
	"runtime/debug"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// A finishedMsg carries the outcome of background work back into Update.
type finishedMsg func()

// inBackground runs work, which must not touch the model, and then what it returns, which may.
func (m *Model) inBackground(work func() (finish func())) {
	m.commands = append(m.commands, func() (msg tea.Msg) {
		defer func() {
			if cause := recover(); cause != nil { // only a panic in Update lets the terminal be restored
				report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
				msg = finishedMsg(func() { panic(report) })
			}
		}()
		return finishedMsg(work())
	})
}

// A job is background work of which only the latest round counts. Bubble Tea
// cannot cancel a command, so an outdated one is dropped when it arrives.
type job struct{ round int }

func (j *job) cancel() { j.round++ }

func (j *job) start(m *Model, work func() (finish func())) {
	j.cancel()
	round := j.round
	m.inBackground(func() func() {
		finish := work()
		return func() {
			if round == j.round {
				finish()
			}
		}
	})
}

func (j *job) after(m *Model, delay time.Duration, then func()) {
	sleep := m.sleep
	j.start(m, func() func() {
		sleep(delay)
		return then
	})
}
