"""The Words tab: frequencies, the network, correspondence analysis, trends and terms."""
