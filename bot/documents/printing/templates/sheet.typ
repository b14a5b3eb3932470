#import "theme.typ": *
#show: framed
#set text(data.size * 1pt)

#let aligns = (left: left, centre: center, right: right)
#let shades = (win: won, loss: lost, blocked: rule)
#let styles = (plain: cell => cell, strong: text.with(weight: "bold"), muted: text.with(fill: muted))

#let section(part) = {
  if part.heading != "" {
    block(sticky: true, above: 1.3em, below: 0.6em, text(1.15em, weight: "bold", part.heading))
  }
  let column-styles = part.columns.map(column => styles.at(column.emphasis))
  let (shaded, leaders) = (part.shades, part.leaders)
  set table.cell(breakable: false)
  table(
    columns: part.columns.map(column => column.width * 1fr),
    align: part.columns.map(column => aligns.at(column.align) + horizon),
    inset: (x: 0.38em, y: 0.47em),
    stroke: none,
    fill: (x, y) => {
      let shade = shaded.at(str(x) + "," + str(y), default: none)
      if y == 0 { accent } else if shade != none { shades.at(shade) } else if y <= leaders {
        gold
      } else if calc.even(y) { stripe }
    },
    table.header(..part.columns.map(column => text(0.9em, white, weight: "bold", column.heading))),
    ..part.rows.map(row => row.zip(column-styles).map(((cell, style)) => style(cell))).flatten(),
    table.hline(stroke: 0.8pt + accent),
  )
}

#let footnotes = block(above: 1.1em, {
  set text(calc.max(8pt, data.size * 0.8pt), fill: muted)
  set par(spacing: 0.7em)
  for note in data.footnotes { par(note) }
})

#for (index, group) in data.groups.enumerate() {
  if index > 0 { pagebreak() }
  masthead()
  for part in group { section(part) }
  if index == data.groups.len() - 1 and data.footnotes != () { footnotes }
}
