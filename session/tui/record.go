package tui

import (
	"slices"

	"undercup/session/invite"
	"undercup/session/tui/look"
	"undercup/session/tui/table"
	"undercup/store"
)

func (m *model) openRecord(id string) error {
	game, err := m.readGame(id)
	if err != nil {
		return err
	}
	m.open(m.recordPage(game))
	return nil
}

func (m *model) recordPage(game store.Game) *page {
	secret, _ := game.Secret.MarshalText()
	text := []look.Paragraph{
		look.Heading(game.Game.Title),
		fact("Ended", game.Ended.UTC().Format("2 Jan 2006 15:04 UTC")),
		fact("Rules", table.HouseRules(game.Game, game.Options)),
	}
	if !game.KeptUntil.IsZero() {
		text = append(text, look.Paragraph{Text: keptForADay})
	}
	text = append(text,
		look.Paragraph{}, look.Heading("Commitment, shown before the game"), look.Paragraph{Style: look.Other, Text: game.Secret.Commitment()},
		look.Heading("Secret, whose SHA-256 that is"), look.Paragraph{Style: look.Other, Text: string(secret)},
		look.Paragraph{}, look.Heading("Check every die and move yourself"),
		look.Paragraph{Style: look.Bold, Text: invite.Command(m.Host, "record "+game.ID) + " | undercup verify -"},
		look.Paragraph{Text: "Add --commitment and the one that you saw. This shows that the dice were fixed before the first move. " +
			"It cannot prove that the host did not look."},
		look.Paragraph{}, look.Heading("Seeds"),
	)
	for i, seat := range game.Seats {
		if game.Seeds[i] != "" {
			text = append(text, fact(seatName(seat.Name, seat.Bot), game.Seeds[i]))
		}
	}
	if !slices.ContainsFunc(game.Seeds, func(seed string) bool { return seed != "" }) {
		text = append(text, look.Paragraph{Text: "Nobody added one. To add yours, press d at the table before a game."})
	}
	return &page{title: "Record", status: game.ID, text: text}
}
