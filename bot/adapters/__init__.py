"""One adapter for each place where the game is played: Telegram, VK and the terminal."""
