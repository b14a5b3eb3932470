#import "theme.typ": *
#show: framed
#set text(11pt)

#let side(player) = (
  text(9pt, fill: muted, player.label),
  layout(room => {
    let name = text(12pt, weight: "bold", player.name)
    if measure(name).width <= room.width { name } else { text(8pt, weight: "bold", player.name) }
  }),
  text(9pt, fill: muted, player.detail),
)

#let choice(result) = [#box(square(size: 10pt, stroke: 0.7pt + ink), baseline: 1.5pt) #result]

#let signature(player) = block(
  width: 100%,
  stroke: (top: 0.5pt + muted),
  inset: (top: 3pt),
  text(7.5pt, fill: muted)[#data.signature (#player.label)],
)

#let slip(game) = {
  set block(spacing: 0pt)
  block(text(7.5pt, fill: muted, data.event), below: 5pt)
  block(text(12pt, weight: "bold", fill: accent, game.heading), below: 4pt)
  grid(
    columns: (auto, 1fr, auto),
    rows: 21pt,
    column-gutter: 6pt,
    align: horizon,
    ..game.sides.map(side).flatten(),
  )
  v(6pt)
  grid(columns: data.results.map(_ => 1fr), ..data.results.map(choice))
  place(bottom, grid(columns: (1fr, 1fr), column-gutter: 14pt, ..game.sides.map(signature)))
}

#let height = if on-paper() { (data.page.height - 2 * data.page.margin - 9) / 5 } else { 148 }

#if data.pages == () { masthead() }
#for (index, games) in data.pages.enumerate() {
  if index > 0 { pagebreak() }
  grid(
    columns: (1fr, 1fr),
    rows: height * 1pt,
    inset: (x: 12pt, y: 10pt),
    stroke: (paint: rule, thickness: 0.6pt, dash: "dashed"),
    ..games.map(game => block(width: 100%, height: 100%, slip(game))),
  )
}
