"""Choose the student's files that the child must load. If two files fit, we do not choose."""

from pathlib import Path
from typing import NamedTuple

from game_of_life.grader.blame import CannotTellError
from game_of_life.grader.gathering.files import (
    files_in,
    highest_folders,
    is_code_in_text,
    is_program,
    is_python,
    text_of,
)
from game_of_life.grader.gathering.notebooks import is_notebook
from game_of_life.grader.gathering.source import defines, definitions_in
from game_of_life.grader.results import Definition, listed


class Work(NamedTuple):
    """The copy of one student's files."""

    folder: Path
    entry: str = ""  # If the student is one file, this is its name. Other files only help it.

    def programs(self) -> list[Path]:
        """List the Python files."""
        files = list(files_in(self.folder))
        return list(filter(is_python, files)) or list(filter(is_code_in_text, files))

    def names_of(self, paths: list[Path]) -> str:
        return listed([str(path.relative_to(self.folder)) for path in paths])

    def list_files(self) -> str:
        """Name the files. The programs come first."""
        if self.entry:  # The files beside it may be a classmate's or the teacher's.
            return self.entry
        files = sorted(files_in(self.folder), key=lambda file: not is_program(file.name))
        return self.names_of(files) or "no files"

    def definitions(self) -> list[Definition]:
        found = []
        for file in self.programs():
            found += definitions_in(text_of(file))
        return list(dict.fromkeys(found))

    def files_that_define(self, name: str) -> list[Path]:
        return [file for file in self.programs() if defines(text_of(file), name)]

    def may_define(self, name: str) -> bool:
        """A name may also be defined in another file, or in a notebook's cell that we leave out."""
        notebooks = filter(is_notebook, self.programs())
        is_in_a_cell = any(f"def {name}(".encode() in file.read_bytes() for file in notebooks)
        return is_in_a_cell or bool(self.files_that_define(name))

    def file_with(self, names: list[str]) -> Path | None:
        """Find the file that `import student` means. It is the one that defines these names."""
        programs = self.programs()
        with_every_name, with_any_name = set(programs), set[Path]()
        for name in names:
            files = self.files_that_define(name)
            with_every_name.intersection_update(files)
            with_any_name.update(files)

        entry = self.folder / self.entry
        if entry in with_every_name:
            return entry
        if fitting := with_every_name or with_any_name:
            return self._only_one(sorted(fitting))
        # No file seems to have the names. If there is an obvious file, loading it will tell us.
        if entry in programs:
            return entry
        return programs[0] if len(programs) == 1 else None

    def module_called(self, name: str) -> Path | None:
        """Find the package, file or notebook that `import name` means, in any folder."""

        def module_in(folder: Path) -> Path | None:
            if (folder / name / "__init__.py").is_file():
                return folder / name
            for ending in (".py", ".pyw", ".ipynb"):
                if (folder / f"{name}{ending}").is_file():
                    return folder / f"{name}{ending}"
            return None

        # We start above the student's folder, because that folder may be the package itself.
        folders = highest_folders(self.folder.parent, module_in)
        modules = list(filter(None, map(module_in, folders)))
        return self._only_one(modules) if modules else None

    def _only_one(self, paths: list[Path]) -> Path:
        if len(paths) > 1:
            raise CannotTellError(
                f"We could not tell which of these files to test: {self.names_of(paths)}.",
                "If this is one student, check the right file alone. "
                "If it is a group of students, check it as a class.",
            )
        return paths[0]
