package console

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"dango/model/app/search"
	"dango/model/app/session"
	"dango/rules"
	"dango/storage"
	"dango/view/board"
	"dango/view/picture"
	"dango/view/text"
)

func (r *replay) searchCommands() []command {
	if !r.session.May.LeaveStore || r.borrowed {
		return nil
	}
	return []command{
		{words: "search", takes: "[A1:K10]", help: "the games that hold this position, or this part of it", run: r.search},
		{words: "library", takes: "FOLDER", help: "search this folder or file from now on", run: r.chooseLibrary},
		{words: "open", takes: "N", help: "replay game N of the last search, from that position", run: r.openHit},
	}
}

func (r *replay) chooseLibrary(name string) error {
	if name != "" {
		if err := r.session.Library.SearchIn(name); err != nil {
			return err
		}
	}
	r.say("Searching in " + r.session.Library.SearchPath())
	return errAskAgain
}

func (r *replay) search(crop string) (err error) {
	const listed = 20
	st := r.study
	q := search.Query{Kind: st.Kind(), Stones: st.Position().Board(), ToMove: st.ToMove()}
	if crop != "" {
		q.Region, err = picture.ParseCrop(crop, q.Kind, q.Stones.Size())
		if err != nil {
			return err
		}
	}
	book, err := r.openBook()
	if err != nil {
		return err
	}
	r.warn(book.Warnings())
	found := book.Search(q)
	r.hits = found.Hits
	r.showContinuations(found)
	r.say(found.Report(listed)...)
	if len(r.hits) > listed {
		r.say(fmt.Sprintf("These are the newest %d; dango search lists them all.", listed))
	}
	if len(r.hits) > 0 {
		r.say("Type open and a game's number to replay it.")
	}
	return errAskAgain
}

func (c *Console) showContinuations(found *search.Findings) {
	b := board.Board{Stones: found.Stones, Notation: found.Kind.Notation, Crop: found.Region}
	for point, number := range found.Labels() {
		b.Suggestions = append(b.Suggestions, board.Suggestion{Point: point, Label: strconv.Itoa(number)})
	}
	if len(b.Suggestions) > 0 && b.Notation != rules.CellNumbers { // a cell shows its own number
		c.showBoard(b)
	}
}

// openBook says now and then how far it has come.
func (c *Console) openBook() (book *search.Book, err error) {
	reading := session.Reading{Every: 2 * time.Second}
	reading.Tick = func() { c.say(text.Sentence(reading.String())) }
	defer reading.Cancel()
	files, path := c.session.Library.Files, c.session.Library.SearchPath()
	reading.Start(c.session.Loop, func(ctx context.Context, progress *storage.Progress) func() {
		opened, failure := search.Open(ctx, files, path, progress)
		return func() { book, err = opened, failure }
	})
	if ended := c.runUntil(func() bool { return !reading.Active() }); ended != nil {
		return nil, ended
	}
	return book, err
}

func (r *replay) openHit(typed string) error {
	number, err := strconv.Atoi(typed)
	switch {
	case len(r.hits) == 0:
		return errors.New("no game has been found yet: type search")
	case err != nil || number < 1 || number > len(r.hits):
		return fmt.Errorf("%.20q is not a game that was found: use 1 to %d", typed, len(r.hits))
	}
	if err := r.askToKeep(); err != nil {
		return err
	}
	hit := r.hits[number-1]
	file, err := r.session.Library.Open(hit.Game.Path)
	if err != nil {
		return err
	}
	warnings, err := r.session.Load(file, hit.Game.Index)
	if err != nil {
		return err
	}
	r.warn(warnings)
	hits := r.hits
	*r = *r.newReplay()
	r.hits = hits
	r.introduce()
	r.study.Skip(hit.Move)
	return nil
}
