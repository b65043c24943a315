"""When a corpus's documents came, to the second. Those of format version 1 came before all."""

from yoten.corpus.documents import Corpus
from yoten.project.project import Project


def later_imports(project: Project, corpus: Corpus) -> dict[str, int]:
    """How many documents each import but the first added, by its moment, the latest first."""
    query = "SELECT imported, count(*) FROM documents WHERE corpus = ? GROUP BY 1 ORDER BY 1 DESC"
    with project.database.reading() as connection:
        return dict(connection.execute(query, (_id_of(project, corpus),)).fetchall()[:-1])


def imported_before(project: Project, corpus: Corpus, moment: str) -> set[str]:
    query = "SELECT id FROM documents WHERE corpus = ? AND imported < ?"
    with project.database.reading() as connection:
        return {row[0] for row in connection.execute(query, (_id_of(project, corpus), moment))}


def _id_of(project: Project, corpus: Corpus) -> int | None:
    return None if (state := project.state_of(corpus)) is None else state.id
