"""All that the window may use of this package."""

from yoten.clusters.fitting import PRESETS, Cluster
from yoten.clusters.own_links import add_link, links_in, remove_links
from yoten.clusters.run import (
    CLUSTER_BOUNDS,
    ClusterReport,
    ClusterRequest,
    cluster_documents,
    label_fields,
)
from yoten.clusters.tables import agreement_table, assignment_table, cluster_table, word_table

__all__ = [
    "CLUSTER_BOUNDS",
    "PRESETS",
    "Cluster",
    "ClusterReport",
    "ClusterRequest",
    "add_link",
    "agreement_table",
    "assignment_table",
    "cluster_documents",
    "cluster_table",
    "label_fields",
    "links_in",
    "remove_links",
    "word_table",
]
