setting-early-time = İlk turların temposu
setting-early-rounds = İlk tur sayısı
option-early-time = İlk turlar için ayrı bir tempo
option-early-rounds = Ayrı tempoyla oynanan ilk turların sayısı
rule-early-time = İlk { $early_rounds } tur { $early_time } temposuyla oynanır.
