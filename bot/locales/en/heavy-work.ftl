took-too-long = I stopped that after { $seconds } seconds, and nothing was changed. Try again later, or with less: a smaller file, one round, or a CSV instead of a PDF. If it was a pairing, split the field into sections.
shutting-down = I am shutting down, so I stopped that, and nothing was changed. Send it again when I am back.
