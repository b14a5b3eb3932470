unknown-member = A klubnak nincs „{ $name }” nevű tagja. Nézd meg az írásmódot, vagy próbáld csak a vezetéknévvel.
nearest-member = Nincs „{ $name }” nevű tag. Valamelyikükre gondoltál?
member-on-paper = fiók nélkül
