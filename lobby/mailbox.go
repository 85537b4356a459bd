package lobby

import "time"

const (
	// mostMissed bounds what waits for a reader who has stalled.
	mostMissed = 16
	// hangupAfter is how long an ended session has to say goodbye.
	hangupAfter = 2 * time.Second
)

// Changed is signalled when Take has news.
func (v *Visitor) Changed() <-chan struct{} { return v.changed }

// Take returns the latest views.
func (v *Visitor) Take() Update {
	v.mu.Lock()
	defer v.mu.Unlock()
	update := v.mail
	v.mail.Missed, v.mail.Notices, v.unread = nil, nil, false
	if len(v.muted) > 0 {
		v.hideMuted(&update)
	}
	return update
}

// wake needs v.mu. It never blocks.
func (v *Visitor) wake() {
	select {
	case v.changed <- struct{}{}:
	default:
	}
}

// post edits the mailbox.
func (v *Visitor) post(edit func(*Update)) {
	v.mu.Lock()
	defer v.mu.Unlock()
	before := v.mail
	edit(&v.mail)
	if v.mail.Table != before.Table || v.mail.Tournament != before.Tournament || v.mail.Hall != before.Hall {
		v.wake()
	}
}

// showTable leaves a table's view, unless the visitor has moved on.
func (v *Visitor) showTable(t *table, view *TableView) {
	v.post(func(*Update) {
		if v.table == t {
			v.replaceTable(view)
		}
	})
}

// replaceTable needs v.mu.
func (v *Visitor) replaceTable(view *TableView) {
	old := v.mail.Table
	if old == view {
		return
	}
	if v.unread && old.GameID != "" && (view == nil || view.GameID != old.GameID) {
		v.mail.Missed = appendRecent(v.mail.Missed, old, mostMissed)
	}
	v.mail.Table, v.unread = view, view != nil
}

func (v *Visitor) showTournament(t *tournament, view *TournamentView) {
	v.post(func(u *Update) {
		if v.tournament == t {
			u.Tournament = view
		}
	})
}

func (v *Visitor) notify(text string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.mail.Notices = appendRecent(v.mail.Notices, text, mostMissed)
	v.wake()
}

// end tells the session to close, and hangs up on one that does not.
func (v *Visitor) end(why error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.mail.Ended == nil && !v.closed {
		v.mail.Ended = why
		if v.hangup != nil {
			v.hangupTimer = time.AfterFunc(hangupAfter, v.hangup)
		}
		v.wake()
	}
}

// appendRecent appends an item, and keeps only the latest.
func appendRecent[T any](items []T, item T, most int) []T {
	return append(items[max(0, len(items)-most+1):], item)
}
