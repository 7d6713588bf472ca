"""The sample corpus, probes, stand-off labels and the download catalogue."""
