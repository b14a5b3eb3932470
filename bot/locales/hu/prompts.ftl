prompt-reply = { $name }, kérlek, erre az üzenetre válaszolva írd meg.
prompt-or-again = Vagy írd be újra, pontosabban.
