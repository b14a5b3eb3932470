-- A generation rises whenever the row's owner changes other than by a new action. A write checks
-- the generations that it was decided on.
ALTER TABLE clubs ADD generation INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD generation INTEGER NOT NULL DEFAULT 0;
