setting-early-time = Early control
setting-early-rounds = Early rounds
option-early-time = Another time control for the first rounds
option-early-rounds = How many rounds use the early control
rule-early-time = { $early_rounds ->
    [one] Round 1 is
   *[other] Rounds 1–{ $early_rounds } are
} played at { $early_time }.
