#import "theme.typ": *
#show: framed
#set text(11pt)

#let (indent, spare, height) = (32pt, 36pt, 190pt)
#let width = (data.page.width - 2 * data.page.margin) * 1pt - indent - spare
#let points = data.points.map(((x, y)) => (indent + x * width, y * height))
#let put(x, y, body) = place(top + left, dx: x, dy: y, body)

#masthead()
#v(8pt)
#block(width: 100%, height: height + 16pt, {
  put(0pt, 0pt, polygon(fill: won, (indent, height), ..points, (indent + width, height)))
  for (label, y) in data.levels {
    put(indent, y * height, line(length: width, stroke: 0.4pt + rule))
    put(0pt, y * height - 3.5pt, box(width: indent - 6pt, align(right, text(fill: muted, label))))
  }
  for (start, end) in points.windows(2) {
    put(0pt, 0pt, line(start: start, end: end, stroke: (paint: accent, thickness: 1.8pt, cap: "round")))
  }
  for (x, y) in if data.dotted { points } else { (points.last(),) } {
    put(x - 2.5pt, y - 2.5pt, circle(radius: 2.5pt, fill: accent))
  }
  let (x, y) = points.last()
  put(x + 6pt, y - 4pt, text(13pt, weight: "bold", fill: accent, data.latest))
  put(indent, height + 7pt, box(width: width, text(fill: muted, data.ends.join(h(1fr)))))
})
