package main

import (
	"fmt"
	"html"
	"image/color"
	"io"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
)

const (
	cellWidth, cellHeight = 9, 18
	margin                = 12
	paper, ink, faintInk  = "#17171b", "#e4e4e4", "#8a8a8f"
)

// writeSVG shows the frames in turn, for ever.
func writeSVG(w io.Writer, frames []frame) error {
	var total, at time.Duration
	for _, f := range frames {
		total += f.shown
	}
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%d %d %d %d" width="%[3]d" font-size="15" `+
		`font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">`+"\n",
		-margin, -margin, columns*cellWidth+2*margin, rows*cellHeight+2*margin)
	fmt.Fprintf(&svg, `<rect x="%d" y="%[1]d" width="100%%" height="100%%" rx="8" fill="%s"/>`+"\n", -margin, paper)
	for i, f := range frames {
		// A viewer that does not animate shows the last frame, which is a reveal.
		still := "none"
		if i == len(frames)-1 {
			still = "inline"
		}
		fmt.Fprintf(&svg, `<g display="%s"><animate attributeName="display" values="none;inline;none" keyTimes="0;%.4f;%.4f" `+
			`calcMode="discrete" dur="%.1fs" repeatCount="indefinite"/>%s</g>`+"\n",
			still, at.Seconds()/total.Seconds(), (at+f.shown).Seconds()/total.Seconds(), total.Seconds(), f.svg)
		at += f.shown
	}
	_, err := io.WriteString(w, svg.String()+"</svg>\n")
	return err
}

// drawScreen draws each run of like cells at its own column, so that the
// viewer's font cannot shift anything.
func drawScreen(screen *vt.SafeEmulator) string {
	var svg strings.Builder
	for y := range rows {
		for x := 0; x < columns; {
			first, from, text := *screen.CellAt(x, y), x, ""
			for ; x < columns; x++ {
				cell := screen.CellAt(x, y)
				if !cell.Style.Equal(&first.Style) || (cell.Content == " ") != (first.Content == " ") {
					break
				}
				text += cell.Content
			}
			drawRun(&svg, from, y, x-from, text, first.Style)
		}
	}
	return svg.String()
}

func drawRun(svg *strings.Builder, x, y, cells int, text string, style uv.Style) {
	fill, weight := hex(style.Fg), ""
	if style.Attrs&uv.AttrFaint != 0 {
		fill = faintInk
	}
	if style.Attrs&uv.AttrBold != 0 {
		weight = ` font-weight="bold"`
	}
	if style.Attrs&uv.AttrReverse != 0 {
		fmt.Fprintf(svg, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s" shape-rendering="crispEdges"/>`,
			x*cellWidth, y*cellHeight, cells*cellWidth, cellHeight, fill)
		fill = paper
	}
	if strings.TrimSpace(text) != "" {
		fmt.Fprintf(svg, `<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`,
			x*cellWidth, (y+1)*cellHeight-4, cells*cellWidth, fill, weight, html.EscapeString(text))
	}
}

func hex(c color.Color) string {
	if c == nil {
		return ink
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
