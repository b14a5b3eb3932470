// What every document shares. Strings from `data` are only ever shown, never evaluated.
#let data = json(bytes(sys.inputs.data))

// Built into typst. Letters that it lacks come from any font on the system.
#let typeface = "Libertinus Serif"
#let ink = rgb("1c2321")
#let accent = rgb("1f4d3a")
#let muted = rgb("59625e")
#let rule = rgb("aab3ae")
#let stripe = rgb("f2f4f1")
#let gold = rgb("fbf0cc")
#let won = rgb("d9ecdc")
#let lost = rgb("f8e2dd")

#let on-paper() = data.page.height != none

#let chequer(size) = grid(
  columns: (size / 4,) * 4,
  rows: (size / 4,) * 4,
  fill: (x, y) => if calc.odd(x + y) { accent } else { won },
  ..([],) * 16,
)

#let masthead() = block(below: 12pt, grid(
  columns: (auto, 1fr, auto),
  column-gutter: 11pt,
  align: horizon,
  chequer(36pt),
  {
    set par(leading: 0.35em, spacing: 7pt)
    let size = if data.title.clusters().len() > 40 { 16pt } else { 21pt }
    par(text(size, weight: "bold", fill: accent, data.title))
    if data.subtitle != "" { par(text(13pt, fill: muted, data.subtitle)) }
  },
  // It reaches into the margin, so that it takes no room from what is below.
  if "qr" in data { box(width: 54pt, place(right + horizon, dx: 8pt, dy: -6pt, image(bytes(data.qr), width: 64pt))) },
))

#let footer = context {
  let pages = counter(page).final().first()
  let number = counter(page).get().first()
  set text(9pt, fill: muted)
  if pages > 1 {
    grid(
      columns: (1fr, auto),
      column-gutter: 12pt,
      if on-paper() { data.title },
      data.numbering.replace("{page}", str(number)).replace("{pages}", str(pages)),
    )
  }
}

#let framed(body) = {
  let margin = data.page.margin * 1pt
  set document(title: data.title, date: none)
  set text(font: typeface, fill: ink, lang: data.language, hyphenate: false, number-width: "tabular")
  set par(leading: 0.4em, linebreaks: "simple")
  set page(
    width: data.page.width * 1pt,
    height: if on-paper() { data.page.height * 1pt } else { auto },
    margin: (rest: margin, bottom: margin + 8pt),
    fill: white,
    footer: footer,
  )
  body
}
