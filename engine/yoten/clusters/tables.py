"""Clusters as tables, for the window, the command and exports."""

from yoten.clusters.agreement import Agreement
from yoten.clusters.fitting import Cluster
from yoten.clusters.run import ClusterReport
from yoten.export.tables import Table
from yoten.messages import tr


def cluster_table(report: ClusterReport) -> Table:
    rows = [(each.number, each.name, len(each.documents)) for each in report.clusters]
    return Table(tr("Clusters"), ("#", tr("Name"), tr("Documents")), rows)


def word_table(report: ClusterReport, cluster: Cluster) -> Table:
    """The shares are of the cluster's documents, and of all the others."""
    size = len(cluster.documents)
    others = report.documents - size
    rows = [
        (word.text, word.documents / size, word.elsewhere / others if others else None)
        for word in cluster.words
    ]
    return Table(tr("Words"), (tr("Word"), tr("Here"), tr("Elsewhere")), rows)


def assignment_table(report: ClusterReport) -> Table:
    rows = [(id_, each.number, each.name) for each in report.clusters for id_ in each.documents]
    return Table(tr("Clusters"), (tr("Document"), tr("Cluster"), tr("Name")), rows)


def agreement_table(label: str, scores: Agreement) -> Table:
    columns = (label, tr("Count"), tr("Cluster"), "F", tr("Precision"), tr("Recall"))
    scored = sum(match.documents for match in scores.matches)
    overall = (tr("All documents"), scored, None, scores.f, scores.precision, scores.recall)
    rows = [(m.label, m.documents, m.cluster, m.f, m.precision, m.recall) for m in scores.matches]
    return Table(tr("Agreement with “{field}”", field=label), columns, [overall, *rows])
