tournament-too-new = A newer Roundkeeper wrote this tournament: this one does not know “{ $unknown }”. Nothing was changed. Whoever runs this bot has to upgrade it.
