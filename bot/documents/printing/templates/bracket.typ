#import "theme.typ": *
#show: framed
#set text(12.5pt)

#let slot-height = 21pt
#let gap = 18pt
#let seed-width = if data.parts.len() > 5 { 25pt } else { 17pt } // More parts mean seeds of three digits.
#let heading-height = 22pt
#let match-height = 2 * slot-height
#let inner-width = (data.page.width - 2 * data.page.margin) * 1pt

#let slot(player) = {
  let weight = if player.won { "bold" } else { "regular" }
  let name = text.with(player.name, weight: weight, ..if player.vacant { (fill: muted, style: "italic") })
  (
    align(right, text(9pt, fill: muted, player.seed)),
    layout(room => {
      set par(leading: 0.3em)
      let fits(size) = measure(name(size: size)).width <= room.width
      name(size: (12.5pt, 11pt, 9.5pt).find(fits) + if not fits(9.5pt) { 8.5pt })
    }),
    align(right, text(weight: weight, player.score)),
  )
}

#let match(players, width) = block(
  width: width,
  radius: 3pt,
  stroke: 0.7pt + rule,
  clip: true,
  grid(
    columns: (seed-width, 1fr, auto),
    rows: slot-height,
    inset: (x: 3pt),
    align: horizon,
    fill: (_, y) => if players.at(y).won { won } else { white },
    grid.hline(y: 1, stroke: 0.4pt + rule),
    ..players.map(slot).flatten(),
  ),
)

#let caption(words, width) = box(width: width, align(center, text(
  if words.clusters().len() > 24 { 9pt } else { 12pt },
  weight: "bold",
  fill: accent,
  words,
)))

#let tree(stages, third) = {
  let count = stages.first().matches.len()
  let pitch = if count > 4 { 49pt } else if on-paper() { 80pt } else { 60pt }
  let step = calc.min((inner-width + gap) / stages.len(), 260pt)
  let width = step - gap
  let middle(level, index) = heading-height + pitch * calc.pow(2, level) * (index + 0.5)
  let third-top = middle(stages.len() - 1, 0) + match-height / 2 + 36pt
  let height = heading-height + count * pitch
  if third != none { height = calc.max(height, third-top + match-height) }
  block(width: 100%, height: height, breakable: false, {
    for (level, stage) in stages.enumerate() {
      let x = level * step
      place(dx: x, dy: 4pt, caption(stage.heading, width))
      for (index, players) in stage.matches.enumerate() {
        let y = middle(level, index)
        if level + 1 < stages.len() {
          let next = middle(level + 1, calc.quo(index, 2))
          place(curve(
            stroke: 0.9pt + rule,
            curve.move((x + width, y)),
            curve.line((x + width + gap / 2, y)),
            curve.line((x + width + gap / 2, next)),
            curve.line((x + step, next)),
          ))
        }
        place(dx: x, dy: y - slot-height, match(players, width))
      }
    }
    if third != none {
      let x = (stages.len() - 1) * step
      place(dx: x, dy: third-top - 15pt, caption(third.heading, width))
      place(dx: x, dy: third-top, match(third.matches.first(), width))
    }
  })
}

#for (index, stages) in data.parts.enumerate() {
  if index > 0 { pagebreak() }
  masthead()
  tree(stages, if index == data.parts.len() - 1 { data.third })
}
