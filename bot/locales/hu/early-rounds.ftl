setting-early-time = Korai játékidő
setting-early-rounds = Korai fordulók
option-early-time = Más játékidő az első fordulókra
option-early-rounds = Hány forduló megy a korai játékidővel
rule-early-time = Az első { $early_rounds } forduló játékideje { $early_time }.
