"""Reports: from a draft to a record, with the files and figures that it uses."""
