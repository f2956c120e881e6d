// Gives the program a source until it has a suite.
