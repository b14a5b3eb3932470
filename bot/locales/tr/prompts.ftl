prompt-reply = { $name }, lütfen bu mesajı yanıtlayarak yaz.
