"""Making a board: the draft that is edited, its verdict, its file and its link."""
