telegram-files-not-allowed = Ebben a csoportban nem küldhetek képet és fájlt. Egy adminisztrátor engedélyezheti a csoport beállításaiban, vagy kérd tőlem privátban.
