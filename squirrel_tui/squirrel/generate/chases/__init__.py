"""Making chases: a quick model of the rules, what makes a chase good, and a search for one."""
