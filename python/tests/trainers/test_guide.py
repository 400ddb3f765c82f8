from snippets import run_snippets


def test_the_guide(capsys):
    names = run_snippets("python.md")
    names["client"].close()
    printed = capsys.readouterr().out
    assert "0 failed\n" in printed
    assert "(2, 400, 640, 3) [0. 0.]" in printed
    assert "The last action failed" in printed
    assert names["state"]["recorded"] == 4
