prompt-reply = { $name }, kérlek, erre az üzenetre válaszolva írd meg.
