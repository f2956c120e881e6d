# A library for each folder.
