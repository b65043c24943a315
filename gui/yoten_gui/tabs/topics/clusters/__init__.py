"""The Clusters tab: documents in groups, guided by links between words."""
