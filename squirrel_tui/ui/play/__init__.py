"""The game in play: choosing a start, steering, previews and the ending."""
