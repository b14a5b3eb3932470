import pytest

from bot.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Juniors.csv").write_text("name,rating\nAda,1850\n=Ben,1700\n")

    def run(*arguments):
        status = main([*arguments[:2], "--db", "club.db", *arguments[2:]])
        return status, *capfd.readouterr()

    return run


def test_a_missing_database_is_an_error_and_is_not_made(run, tmp_path):
    status, _, complaint = run("export", "games")

    assert status == 1
    assert "no database at club.db" in complaint
    assert not (tmp_path / "club.db").exists()


def test_an_entry_list_is_added_at_once(run):
    assert run("import", "Juniors.csv")[0] == 0

    header, *rows = run("export", "standings")[1].splitlines()

    assert header == "rank,name,rating,points,BH/C1,BH,SB,DE,WIN"
    assert [row.split(",")[1:4] for row in rows] == [["Ada", "1850", "0"], ["'=Ben", "1700", "0"]]
    assert run("export", "games")[1] == "round,board,white,black,white_points,black_points,status\n"


def test_the_newest_tournament_is_meant_unless_one_is_named(run, tmp_path):
    run("import", "Juniors.csv")
    (tmp_path / "copy").write_text(run("export", "json")[1].replace("Juniors", "Seniors"))
    (tmp_path / "late").write_text("Cleo 1600")
    run("import", "copy")
    run("import", "late")

    assert "Cleo" in run("export", "trf")[1]
    assert run("export", "trf", "juniors")[1].count("\n001") == 2
    assert run("export", "trf", "Veterans")[0] == 1


def test_a_pdf_is_saved_where_asked(run, tmp_path):
    run("import", "Juniors.csv")

    assert run("export", "standings", "--pdf", "--output", "wall.pdf")[0] == 0
    assert (tmp_path / "wall.pdf").read_bytes().startswith(b"%PDF")


def test_a_file_that_is_not_there_is_named(run):
    assert "lost.trf could not be read" in run("import", "lost.trf")[2]
