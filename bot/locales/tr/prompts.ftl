prompt-reply = { $name }, lütfen bu mesajı yanıtlayarak yaz.
prompt-or-again = Ya da daha açık biçimde yeniden yaz.
