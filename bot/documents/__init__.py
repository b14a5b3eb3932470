"""Tables as data (`sheets`), and drawn as PDFs and pictures (`printing`)."""
