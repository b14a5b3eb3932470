#import "theme.typ": *
#show: framed
#set text(12pt)

#let top-minute = data.hours.first().first()
#let y(minute) = (minute - top-minute) * data.scale * 1pt
#let height = y(data.hours.last().first())
#let fills = (round: accent, "break": gold, risk: lost)

#let bar(item) = {
  let tall = y(item.end) - y(item.start)
  let is-round = item.kind == "round"
  place(dx: 3pt, dy: y(item.start), block(
    width: 100% - 6pt,
    height: tall,
    radius: 3pt,
    inset: (x: 5pt),
    fill: fills.at(item.kind),
    stroke: 0.5pt + white,
    if tall >= 9pt {
      set text(calc.min(12pt, tall - 1pt), fill: white, weight: "bold") if is-round
      set text(calc.min(10pt, tall - 1pt)) if not is-round
      align(horizon, { item.label; if item.detail != "" and tall > 30pt { linebreak(); text(weight: "regular", item.detail) } })
    },
  ))
}

#let day-column(day) = block(width: 100%, height: height, {
  place(dy: y(day.opens), rect(width: 100%, height: y(day.closes) - y(day.opens), fill: won))
  for (minute, _) in data.hours { place(dy: y(minute), line(length: 100%, stroke: 0.4pt + rule)) }
  for item in day.blocks { bar(item) }
})

#let scale = block(width: 30pt, height: height, for (minute, label) in data.hours {
  place(dy: y(minute) - 3pt, text(10pt, fill: muted, label))
})

#masthead()
#for days in data.rows {
  grid(
    columns: (auto, ..days.map(_ => 1fr)),
    column-gutter: 5pt,
    row-gutter: 8pt,
    [],
    ..days.map(day => align(center, text(13pt, weight: "bold", day.name))),
    scale,
    ..days.map(day-column),
  )
}
#text(10pt, fill: muted, data.note)
