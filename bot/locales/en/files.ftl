no-database-to-export = There is no database at { $file }. Name yours with `--db FILE`.
nothing-to-export = { $file } has no tournament yet. Open one with `/new` in `roundkeeper console`.
