"""What commands are built from: the declaration, the call, look-ups and answers."""
