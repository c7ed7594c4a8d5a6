"""Par with more nuts than A* can order, as a travelling salesman's problem."""
