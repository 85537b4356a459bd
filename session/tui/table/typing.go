package table

// Talking reports whether the chat box is open.
func (m *Model) Talking() bool { return m.dialog == m.talk.Box() }

// OpenTalk opens the chat box, for someone who arrives in mid-sentence.
func (m *Model) OpenTalk() { m.dialog = m.talk.Box() }
