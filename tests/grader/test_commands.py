"""Any language, through the teacher's own commands."""

import shutil
import sys
from pathlib import Path

import pytest

from tests.grader.programs import grade, write

PYTHON = f'"{sys.executable}" -S -E'
RUN = f"{PYTHON} life.py"
READS = """
input()
import sys
board = sys.stdin.read().split()
after = "\\n".join(map("".join, later(board, "X", ".")))
"""
CPP = """
#include <iostream>
#include <string>
#include <vector>
int main() {
    int rows, cols;
    std::cout << "Size? ";
    std::cin >> rows >> cols;
    std::vector<std::string> board(rows);
    for (auto& row : board) std::cin >> row;
    for (auto& row : board) std::cout << row << "\\n";
    std::cout << "Working...";
    for (int r = 0; r < rows; r++, std::cout << "\\n")
        for (int c = 0; c < cols; c++) {
            int n = 0;
            for (int i = r - 1; i <= r + 1; i++)
                for (int j = c - 1; j <= c + 1; j++)
                    if ((i != r || j != c) && i >= 0 && i < rows && j >= 0 && j < cols)
                        n += board[i][j] == 'X';
            std::cout << (n == 3 || (n == 2 && board[r][c] == 'X') ? 'X' : '.');
        }
    std::cout << "Done.\\n";
}
"""


def test_prompts_do_no_harm_and_names_enter_no_command(tmp_path):
    folder = tmp_path / "class" / "ann & $(exit 1)"
    write(folder / "life.py", READS + "print('Enter a board (. and X): ' + after + '\\nBye.')")
    (record,) = grade(folder.parent, "--run", RUN, "--size", "14x14", "--seconds", 60).values()
    assert (record["verdict"], record["score"]) == ("pass", 1)


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("g++"), reason="needs g++ and sh")
def test_a_class_in_cpp(tmp_path):
    programs = {
        "ann.cpp": CPP.replace('"Working..."', '"Next: "'),
        "-bob.cpp": CPP.replace('"Working..."', '"\\n"').replace("i != r || j != c", "1"),
        "cy.cpp": "int main() { oops }",
        "di.cpp": "int main() { return 3; }",
        "eve.cpp": "int main() { }",
        "fay.py": "",
    }
    for name, code in programs.items():
        Path(tmp_path, name).write_text(code, "utf-8")
    found = grade(tmp_path, "--build", "g++ *.cpp -o life", "--run", "./life")
    verdicts = [record["verdict"] for record in found.values()]
    assert verdicts == ["wrong", "pass", "error", "error", "unchecked", "unchecked"]
    assert found["-bob"]["slip"] == "counting the cell itself"
    assert "oops" in found["cy"]["summary"]
    assert "status 3" in found["di"]["summary"]


@pytest.mark.parametrize(
    ("code", "options", "verdict", "words"),
    [
        ("while True: pass", ["--run", RUN, "--seconds", 0.5], "timeout", "0.5 seconds"),
        ("while True: print('?' * 9999)", ["--run", RUN], "timeout", "without end"),
        ("raise OSError('no')", ["--build", RUN, "--run", RUN], "error", "The build failed"),
        ("", ["--run", "no-such-program"], "unchecked", "Look at --run"),
        ("", ["--build", "no-such-compiler", "--run", RUN], "unchecked", "Look at --build"),
    ],
)
def test_whose_failure_it_is(tmp_path, code, options, verdict, words):
    write(tmp_path / "life.py", code)
    record = grade(tmp_path / "life.py", *options)["life"]
    assert (record["verdict"], words in record["summary"]) == (verdict, True), record
