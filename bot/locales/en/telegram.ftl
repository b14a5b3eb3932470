telegram-files-not-allowed = I am not allowed to send pictures or files in this group. An administrator can allow it in the group's permissions, or you can ask me in a private chat.
